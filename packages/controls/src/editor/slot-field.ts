import type { Field, Spec } from '../fields/field.js'
import type { Editor, Slot } from './editor.js'

/** A field whose edits go through an editor. */
export function fieldOf(editor: Editor, owner: string, label: string, spec: Spec, slot: Slot): Field {
  return {
    label,
    name: `${owner} ${label}`.trim(),
    spec,
    scope: editor.scope,
    get: () => slot.read(),
    // What takes a compile or a bake waits for the end of a drag.
    set(value, isFinal = true) {
      if (isFinal || !spec.structural) editor.set(slot, value, isFinal)
    },
    accepts(value) {
      try {
        spec.parse?.(value)
        return true
      } catch {
        return false
      }
    },
  }
}
