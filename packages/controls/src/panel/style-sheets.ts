import { Pane } from 'tweakpane'
import type { TpPluginBundle } from 'tweakpane'
import { rootOf } from '../dom.js'

/**
 * Styles the document or shadow root that an element is in, and returns what undoes that. A content security policy
 * blocks a `<style>` element, and lets a constructed sheet pass.
 */
export function adoptStyle(element: Element, css: string): () => void {
  const root = rootOf(element)
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet()
  sheet.replaceSync(css)
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet]
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet))
}

const styles = /* @__PURE__ */ new WeakMap<Pane, string>()

/** A pane that keeps its CSS for the caller. tweakpane would put it in the page's head, which no shadow root sees. */
export class UnstyledPane extends Pane {
  get css(): string {
    return styles.get(this) ?? ''
  }

  /** tweakpane's constructor calls it, before any field of this class exists. */
  override registerPlugin({ css = '', ...bundle }: TpPluginBundle): void {
    styles.set(this, this.css + css)
    super.registerPlugin(bundle)
  }
}
