import { Markdown } from '@storybook/addon-docs/blocks'
import type { ReactNode } from 'react'
import './pages.css'

/** Points a file's links and images at Storybook's pages. A link to another file of the repository becomes its text. */
function relink(markdown: string): string {
  return markdown.replace(/(!?)\[([^\]]*)\]\(([^)\s]+)\)/g, (link, isImage: string, text: string, target: string) => {
    const [, guide, anchor = ''] = target.match(/^([\w-]+)\.md(#.*)?$/) ?? []
    if (guide) return `[${text}](?path=/docs/guides-${guide}--docs${anchor})`
    if (isImage) return `![${text}](docs/${target})`
    return target.startsWith('../') ? `${text} (\`${target.slice(3)}\` in the repository)` : link
  })
}

/** A file of the docs folder. */
export function Guide({ text }: { text: string }): ReactNode {
  // Every other part is a block of code.
  const parts = text.split(/(^```.*?^```)/ms).map((part, i) => (i % 2 ? part : relink(part)))
  return (
    <div className="guide">
      <Markdown options={{ disableParsingRawHTML: true }}>{parts.join('')}</Markdown>
    </div>
  )
}
