/** It only reaches inside the panel. The variables are tweakpane's, and an app can override them on `.rc-panel`. */
export const STYLE = `
:where(.rc-panel) {
  --rc-accent: #8b9dff;
  --tp-base-background-color: #14161f;
  --tp-base-border-radius: 10px;
  --tp-base-font-family: system-ui, sans-serif;
  --tp-base-shadow-color: transparent;
  --tp-blade-border-radius: 5px;
  --tp-blade-value-width: 168px;
  --tp-button-background-color: var(--rc-accent);
  --tp-button-background-color-hover: #a9b6ff;
  --tp-button-background-color-focus: #fff;
  --tp-container-background-color: #1d202d;
  --tp-container-background-color-hover: #262a3b;
  --tp-container-background-color-focus: #2d3247;
  --tp-container-background-color-active: #2d3247;
  --tp-container-foreground-color: #e4e7f5;
  --tp-container-horizontal-padding: 8px;
  --tp-container-vertical-padding: 6px;
  --tp-container-unit-size: 22px;
  --tp-input-background-color: #262a3b;
  --tp-input-background-color-hover: #2d3247;
  --tp-input-background-color-focus: #363c56;
  --tp-input-foreground-color: #e4e7f5;
  --tp-label-foreground-color: #aab0c9;
}
.rc-panel { display: flex; flex-direction: column; max-height: 100%; background: var(--tp-base-background-color); color: var(--tp-input-foreground-color); color-scheme: dark; font: 11px/1.4 var(--tp-base-font-family); text-align: left; pointer-events: auto; }
.rc-floating { position: absolute; z-index: 10; top: 10px; right: 10px; width: min(320px, 100% - 20px); max-height: calc(100% - 20px); overflow: hidden; border-radius: 10px; box-shadow: 0 0 0 1px #ffffff1a, 0 8px 30px #0008; }
.rc-floating:not(:has(.tp-rotv-expanded)):has(.rc-message:empty) { width: 140px; }
.rc-body { min-height: 0; overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin; }
.rc-panel :focus-visible { outline: 2px solid var(--rc-accent); outline-offset: -1px; }

/* Folders open at once, and what is folded away takes no focus. */
.rc-panel :is(.tp-rotv_c, .tp-fldv_c) { display: none; height: auto !important; overflow: visible !important; transition: none !important; }
.rc-panel :is(.tp-rotv-expanded > .tp-rotv_c, .tp-fldv-expanded > .tp-fldv_c) { display: block; }
.rc-panel :is(.tp-rotv_b, .tp-fldv_b) { border-radius: 0 !important; font-weight: 600; }
.rc-panel .tp-fldv > .tp-fldv_c { padding-left: 0; }
.rc-panel :is(.tp-fldv_i, .rc-group > .tp-fldv_b) { display: none; }
.rc-panel .tp-fldv_c > .tp-cntv { margin-left: 0; }
.rc-panel :is(.tp-fldv_m, .tp-rotv_m) { right: 12px; width: 5px; height: 5px; border: solid; border-width: 0 1.5px 1.5px 0; border-radius: 0; background: none; transform: rotate(-45deg); }
.rc-panel :is(.tp-fldv-expanded > .tp-fldv_b > .tp-fldv_m, .tp-rotv-expanded .tp-rotv_m) { transform: rotate(45deg) !important; }
.rc-panel .tp-lstv_s { background: var(--tp-input-background-color); color: inherit; font-weight: 400; }
.rc-panel .tp-lstv_m { color: inherit; }
.rc-panel .rc-group { position: relative; margin-bottom: 0 !important; }
.rc-panel .rc-group > .tp-fldv_c { padding: 0 !important; }
.rc-panel .tp-fldv_c > .rc-group:not(:first-child), .rc-panel .tp-fldv_c > .rc-group + * { margin-top: 4px !important; }
.rc-panel .tp-fldv_c > .rc-group:first-child { margin-top: 0 !important; }
.rc-panel .tp-fldv_c > :is(.rc-modules, .rc-modules + *):not(:first-child) { margin-top: 8px !important; }
.rc-panel .tp-fldv_c > .tp-sprv + .tp-fldv:not(.rc-group) { margin-top: 8px; }
.rc-panel .tp-fldv_c > .rc-module { position: relative; margin: 1px 0 0 !important; }
.rc-panel .rc-module > .tp-fldv_b { padding-left: 40px; font-weight: 500; }
.rc-panel .rc-module:has(> .rc-switch:not(:checked)) > .tp-fldv_b { color: #9298b1; }
.rc-panel .rc-selected > .tp-fldv_b { box-shadow: inset 2px 0 var(--rc-accent); }
.rc-panel .rc-simulation > .tp-fldv_b { padding-left: 12px; }
.rc-panel .tp-sldv, .rc-panel .tp-txtv_k { touch-action: pan-y; }
.rc-panel .tp-fldv_t { overflow: hidden; text-overflow: ellipsis; }
.rc-panel .tp-lblv_l { padding-right: 0; margin-right: 16px; white-space: nowrap; text-overflow: ellipsis; }
.rc-panel .tp-p2dv_b { display: none; }
.rc-panel .tp-p2dv_h > .tp-p2dv_t { margin-left: 0; }
.rc-panel .tp-sldv_k::before { background: var(--rc-accent); }
.rc-unit, .rc-note { color: #9298b1; }
.rc-note { padding-left: 4px; line-height: var(--tp-container-unit-size); }
.rc-progress { position: absolute; top: calc(var(--tp-container-unit-size) / 2); right: 30px; width: 56px; height: 6px; accent-color: var(--rc-accent); }

.rc-panel .tp-fldv_c > .tp-sprv:not(:first-child):has(> .rc-toolbar) { margin-top: 8px !important; }
.rc-panel .tp-fldv_c > .tp-sprv:not(:first-child):has(> .rc-picker) { margin-top: 4px !important; }
.rc-picker > .rc-button { flex: none; width: var(--tp-blade-value-width); margin-left: auto; }
.rc-transport { margin-bottom: 8px; }
.rc-timeline { display: flex; gap: 8px; align-items: center; padding: 0 12px; color: var(--tp-label-foreground-color); }
.rc-timeline input { flex: 1; width: 0; height: var(--tp-container-unit-size); margin: 0; accent-color: var(--rc-accent); cursor: pointer; touch-action: pan-y; }
.rc-timeline > :last-child { min-width: 7ch; color: var(--tp-input-foreground-color); font-variant-numeric: tabular-nums; text-align: right; }
.rc-toolbar { display: flex; gap: 3px; padding: 0 8px; }
.rc-button { flex: auto; min-width: var(--tp-container-unit-size); height: var(--tp-container-unit-size); margin: 0; padding: 0 4px; border: 0; border-radius: 5px; background: var(--tp-input-background-color); color: inherit; font: inherit; text-align: center; white-space: nowrap; cursor: pointer; }
.rc-button:hover { background: var(--tp-input-background-color-focus); }
.rc-button[aria-pressed='true'] { background: var(--rc-accent); color: #10121a; }
.rc-button[aria-disabled='true'] { opacity: 0.4; pointer-events: none; }
select.rc-button { flex: 3 1 0; text-align: left; }
.rc-transport > :nth-child(4) { margin-left: 8px; }
.rc-switch { position: absolute; top: 7px; left: 12px; width: 22px; height: 12px; margin: 0; border-radius: 6px; appearance: none; background: radial-gradient(circle at 6px, #aab0c9 3.5px, #363c56 4.5px); cursor: pointer; }
.rc-switch:checked { background: radial-gradient(circle at 16px, #fff 3.5px, #5f73ea 4.5px); }
.rc-form { position: absolute; top: 3px; right: calc(var(--tp-blade-value-width) + 10px); width: 15px; height: 16px; padding: 0; border: 0; border-radius: 4px; appearance: none; background: conic-gradient(from -45deg at 50% 100%, var(--rc-accent) 90deg, transparent 0) center / 8px 4px no-repeat; color: transparent; font: inherit; cursor: pointer; }
.rc-form:hover { background-color: var(--tp-input-background-color-focus); }
.rc-form option { background: #1d202d; color: #e4e7f5; }

.rc-heading { display: flex; align-items: center; justify-content: space-between; padding-left: 12px; color: var(--tp-label-foreground-color); }
.rc-ramp { position: relative; height: 24px; margin: 5px 16px 8px; }
.rc-curve { height: 64px; }
.rc-fill { position: absolute; inset: 0; overflow: hidden; border-radius: 5px; background: var(--tp-input-background-color); cursor: copy; }
.rc-curve .rc-fill::after { position: absolute; inset: 0; background: linear-gradient(#8b9dff, #8b9dff22); clip-path: var(--rc-shape); content: ''; }
.rc-stop { position: absolute; top: 50%; box-sizing: border-box; width: 12px; height: 28px; border: 2px solid #d5d9ee; border-radius: 6px; background: #14161f; box-shadow: 0 0 0 1px #000a; cursor: grab; touch-action: pan-y; translate: -50% -50%; }
.rc-curve .rc-stop { height: 12px; touch-action: none; }
.rc-stop.rc-chosen { border-color: #fff; box-shadow: 0 0 0 1px #000, 0 0 0 3px var(--rc-accent); }

.rc-profile { padding: 0 12px; font-variant-numeric: tabular-nums; }
.rc-profile p { margin: 0 0 6px; color: var(--tp-label-foreground-color); line-height: 1.6; white-space: pre-line; }
.rc-profile table { width: 100%; border-collapse: collapse; color: inherit; font: inherit; text-align: right; }
.rc-profile :is(td, th) { padding: 3px 0 3px 6px; border-top: 1px solid #ffffff12; }
.rc-profile :is(td, th):first-child { padding-left: 0; text-align: left; }
.rc-profile button { padding: 0; border: 0; background: none; color: var(--rc-accent); font: inherit; text-align: left; cursor: pointer; }

.rc-message { display: flex; flex: none; gap: 8px; align-items: start; max-height: 120px; padding: 8px 12px; overflow: auto; background: #173326; color: #b9f5d5; overflow-wrap: anywhere; }
.rc-message:empty { padding: 0; }
.rc-message.rc-error { background: #3d1820; color: #ffc9d1; }
.rc-message.rc-offer { background: #33290f; color: #ffe3a3; }
.rc-message > span { flex: auto; }
.rc-message .rc-button { flex: none; padding: 0 8px; }

.rc-panel.rc-prompt { position: absolute; z-index: 11; top: 50%; left: 50%; gap: 10px; box-sizing: border-box; width: min(360px, 100% - 20px); max-height: calc(100% - 20px); padding: 14px 16px; overflow: auto; border-radius: 10px; box-shadow: 0 0 0 1px #ffffff26, 0 12px 40px #000a; font-size: 13px; overflow-wrap: anywhere; translate: -50% -50%; }
.rc-prompt strong { font-size: 14px; }
.rc-prompt p { margin: 0; color: var(--tp-label-foreground-color); }
.rc-prompt form { margin: 0; }
.rc-prompt label { display: flex; gap: 8px; align-items: center; min-height: 26px; cursor: pointer; }
.rc-prompt input { margin: 0; accent-color: var(--rc-accent); }
.rc-prompt input[type='number'] { width: 48px; padding: 2px 6px; border: 0; border-radius: 5px; background: var(--tp-input-background-color); color: inherit; font: inherit; }
.rc-frames:not([hidden]) { display: flex; gap: 14px; padding-left: 21px; color: var(--tp-label-foreground-color); }
.rc-apart { margin-top: 6px; padding-top: 6px; border-top: 1px solid #ffffff1a; }
.rc-actions { display: flex; flex: none; flex-wrap: wrap; gap: 6px; }
.rc-actions .rc-button { height: 30px; padding: 0 10px; }
.rc-actions .rc-primary { background: var(--rc-accent); color: #10121a; font-weight: 600; }
.rc-actions .rc-primary:focus-visible { outline-color: #fff; outline-offset: 1px; }

.rc-panel dialog { width: min(820px, 90vw); padding: 12px; border: 1px solid #ffffff26; border-radius: 10px; background: var(--tp-base-background-color); color: inherit; }
.rc-panel dialog::backdrop { background: #000a; }
.rc-panel dialog header { display: flex; align-items: center; justify-content: space-between; margin-bottom: 8px; font-size: 13px; }
.rc-panel dialog .rc-button { flex: none; padding: 0 10px; }
.rc-panel textarea { box-sizing: border-box; width: 100%; height: 65vh; padding: 10px; border: 0; border-radius: 6px; background: #0b0c12; color: inherit; font: 12px/1.5 ui-monospace, monospace; resize: none; tab-size: 2; }
/* Room for a finger. iOS zooms in on an input whose text is smaller than this. */
@media (pointer: coarse) {
  :where(.rc-panel) { --tp-blade-value-width: min(200px, 52vw); --tp-container-unit-size: 32px; }
  .rc-panel, .rc-panel .tp-rotv { font-size: 13px; }
  .rc-panel :is(input.tp-txtv_i, input[type='number']) { font-size: 16px; }
  .rc-panel .tp-sldtxtv_t { flex: 1.3; }
  .rc-panel .tp-txtv_k { display: none; }
  .rc-panel .rc-module > .tp-fldv_b { padding-left: 52px; }
  .rc-panel .tp-lblv_l { margin-right: 26px; white-space: normal; }
  .rc-switch { top: 6px; width: 32px; height: 24px; border-radius: 12px; background: radial-gradient(circle at 12px, #aab0c9 7px, #363c56 8px); }
  .rc-switch:checked { background: radial-gradient(circle at 20px, #fff 7px, #5f73ea 8px); }
  .rc-form { top: 2px; width: 24px; height: 28px; }
  .rc-stop { width: 22px; height: 32px; }
  .rc-curve .rc-stop { height: 22px; border-radius: 11px; }
}
/* tweakpane's own is an image, which a content security policy may block. */
.rc-panel .tp-hplv_c { background-image: linear-gradient(to right, red, yellow, lime, cyan, blue, magenta, red); }
`
