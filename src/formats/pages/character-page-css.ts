const EVERYWHERE = `
* { margin: 0; box-sizing: border-box }
[hidden] { display: none !important }
:root { --accent: #4b2e83; --tint: #f3f0f9; --muted: #555b66; --line: #c9c6d3; --ink: #16181d; --page: #fff; --hurt: #b3261e }
body { color: var(--ink); background: var(--page); font-family: system-ui, "Segoe UI", Arial, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
h1 { color: var(--accent); font-family: Georgia, "Times New Roman", serif }
h2, th { border-bottom: 1px solid var(--accent); color: var(--accent); font-size: .88em }
small { color: var(--muted); font-size: .78em; font-weight: 400 }
button, input { color: inherit; font: inherit }
table { width: 100%; border-collapse: collapse }
th, td { text-align: center; white-space: nowrap }
td, .groups p { border-bottom: 1px solid var(--line) }
:is(th, td):first-child, [data-heading="Use"] { text-align: left; white-space: normal }
.stats, .pools { display: grid; grid-auto-columns: 1fr; grid-auto-flow: column }
.stats p, .pools p { display: flex; flex-direction: column; border: 1px solid var(--accent); border-radius: 6px; font-weight: 600 }
.stats p { align-items: center; background: var(--tint) }
.groups { display: grid }
.groups p { display: flex; align-items: center; justify-content: space-between; gap: .5em }
.groups b { white-space: nowrap }
.belongings p span { white-space: pre-line }
.belongings b { color: var(--accent) }`;

const ON_SCREEN = `
@media (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --accent: #c8b4f5; --tint: #2c2540; --muted: #aeb2bc; --line: #45424f; --ink: #f0eff4; --page: #17161c; --hurt: #ff9c92 }
}
main { display: flex; flex-direction: column; gap: 14px; max-width: 44rem; margin: auto; padding: 12px 12px 150px; font-size: 15px; line-height: 1.3 }
header p { color: var(--muted) }
.actions { order: 1 } .groups section:has(button) { order: 2 } .search { order: 3 } .skills { order: 4 } .belongings { order: 5 } .stats, .groups section { order: 6 }
.fresh, .stats small, [data-heading="CSN"], [data-heading="Factor"], .ranks :is([data-heading="INIT"], [data-heading="ACT"]) { display: none }
button { min-width: 44px; min-height: 38px; border: 1px solid var(--accent); border-radius: 8px; background: var(--tint); font-weight: 700; touch-action: manipulation }
input { min-width: 0; min-height: 38px; padding: 0 8px; border: 1px solid var(--muted); border-radius: 8px; background: var(--page); font-size: 16px }
th, td { padding: 3px 4px }
.hurt .now, .penalty { color: var(--hurt) }
.stats, .pools { gap: 3px } .stats span { font-size: 11px } .pools p { padding: 4px 6px }
.groups { display: contents }
.groups section:nth-child(2) { display: grid; grid-template-columns: 1fr 1fr; column-gap: 16px } .groups h2 { grid-column: 1 / -1 }
.groups p { padding: 3px 0 }
.belongings p { margin-top: 8px }
.actions thead { display: none }
.actions tbody { display: grid; gap: 6px }
.actions tr { display: flex; flex-wrap: wrap; align-items: center; gap: 0 10px; padding: 6px 8px; border: 1px solid var(--line); border-radius: 8px }
.actions td { padding: 0; border: 0; font-size: 13px }
.actions td:first-child { width: calc(100% - 70px); font-size: 16px; font-weight: 600 }
.actions td:nth-child(2) button { width: 60px; font-size: 18px }
.actions td:nth-child(n + 3)::before { content: attr(data-heading) " "; color: var(--muted) }
.actions [data-heading=""] { display: none }
.counters { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 12px }
.counters small { display: block }
.counters div div { display: flex; gap: 4px; margin-top: 2px }
.counters input { flex: 1; width: 0; padding: 0; text-align: center }
.penalty { grid-column: 1 / -1; font-weight: 600 }
footer { position: fixed; inset: auto 0 0; display: flex; align-items: center; gap: 10px; max-width: 44rem; margin: auto; padding: 8px 12px; border-top: 2px solid var(--accent); background: var(--tint) }
footer output { flex: 1; max-height: 130px; overflow: auto }
footer output b { display: block; font-size: 18px }
footer label { display: grid; width: 64px; font-size: 12px }`;

const ON_PAPER = `
body { font-size: 8.5pt; line-height: 1.3; print-color-adjust: exact }
main > * + * { margin-top: 3mm }
.now, .counters, .search, footer { display: none }
.pools[hidden] { display: grid !important } tr[hidden] { display: table-row !important }
button { padding: 0; border: 0; background: none }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 6mm; border-bottom: 1.5pt solid var(--accent) }
h1 { font-size: 20pt }
.stats, .pools { gap: 1.5mm } .stats p, .pools p { padding: 1mm 1.5mm } .stats b, .pools b { font-size: 14pt; line-height: 1.1 }
.pools p { min-height: 15mm; justify-content: space-between }
.groups { grid-template-columns: repeat(4, auto); gap: 1.5mm 5mm; white-space: nowrap }
.groups section:nth-child(4) { grid-row: span 2 } .groups section:nth-child(5) { grid-column: span 2 }
thead, tr, .gear:not(:has(tr:nth-child(11))) { break-inside: avoid }
th, td { padding: .1mm .7mm }
td[data-heading="Chance"] { background: var(--tint); font-weight: 700 }
.belongings, .skills { columns: 2; column-gap: 5mm } .belongings p, .gear { margin-bottom: 1mm }
.skills { font-size: 8pt }
.dense { columns: 3; column-gap: 3mm; font-size: 6.2pt; line-height: 1.2 }
.dense :is(th, td) { padding: 0 .3mm } .dense th { font-size: 4.8pt } .dense [data-heading="Factor"] { display: none }`;

export const CHARACTER_PAGE_CSS = `${EVERYWHERE}
@page { margin: 11mm }
@media screen {${ON_SCREEN}}
@media print {${ON_PAPER}}`;
