import { DocsContext, Heading, Source, Story, Title } from '@storybook/addon-docs/blocks'
import { Fragment, type ReactNode, use, useEffect, useState } from 'react'
import { SNIPPET_RENDERED } from 'storybook/internal/docs-tools'
import type { Page } from '../controls.js'
import { PropsTable } from './props-table.js'
import './pages.css'

/** What the story's workbench last sent. */
function StoryCode({ id, isOpen }: { id: string; isOpen: boolean }): ReactNode {
  const { channel } = use(DocsContext)
  const [code, setCode] = useState('')
  useEffect(() => {
    const take = (snippet: { id: string; source: string }): void => {
      if (snippet.id === id) setCode(snippet.source)
    }
    channel.on(SNIPPET_RENDERED, take)
    return () => channel.off(SNIPPET_RENDERED, take)
  }, [channel, id])
  return (
    <details className="code" open={isOpen}>
      <summary>App.tsx, with these values</summary>
      {code && <Source code={code} language="tsx" dark />}
    </details>
  )
}

/** What it does, its first story, its props, and its other stories. */
export function ComponentPage(): ReactNode {
  const stories = use(DocsContext).componentStories()
  const { description, props } = (stories[0]!.parameters.page as () => Page)()
  return (
    <>
      <Title />
      <p className="lead">{description}</p>
      {stories.map(({ id, name, moduleExport }, i) => (
        <Fragment key={id}>
          {i > 0 && <Heading>{name}</Heading>}
          <Story of={moduleExport} />
          <StoryCode id={id} isOpen={i === 0} />
          {i === 0 && (
            <>
              <Heading>Props</Heading>
              <PropsTable props={props} />
            </>
          )}
        </Fragment>
      ))}
    </>
  )
}
