/** Text that is safe to put in a page. Only `html` makes it, so users' text cannot pass for it. */
class Html {
  constructor(readonly text: string) {}
}
export type { Html };

/** Nothing is shown for `false` or `undefined`, so that `isShown && html`…`` works. */
type Content = Html | string | number | boolean | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (content === undefined || content === false) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped. Put attribute values in quotes. */
export function html(markup: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(markup.map((part, index) => part + markupOf(values[index])).join(""));
}

interface Page {
  title: string;
  /** Our own CSS, never a user's text. The same goes for `script`. */
  css: string;
  body: Html;
  script?: string;
}

/** One file that needs nothing else, and is allowed to fetch nothing. */
export function htmlPage({ title, css, body, script }: Page): string {
  const policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<title>${markupOf(title)}</title><style>${css}</style></head>`,
    `<body>${body.text}`,
    // Either of these inside a script would end it, or hide its end.
    ...(script ? [`<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`] : []),
    "</body></html>\n",
  ].join("\n");
}
