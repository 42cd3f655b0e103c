import type { ReactElement, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { CELL_FUNCTIONS, TOPICS } from "../functions/catalogue";
import { type CellFunction, exampleResult, formulaFor, signatureOf } from "../functions/definition";
import { helpPath } from "../functions/metadata";
import { REFERENCE_INTRODUCTION } from "./reference";
import { GUIDE, guideResult } from "./reference-guide";

const STYLE = `:root { color-scheme: light dark; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif; }
pre { padding: 0.75rem; white-space: pre-wrap; background: #8882; border-radius: 6px; }
dt { font-weight: 600; } dd { margin: 0 0 0.5rem 1.5rem; }`;

function page(title: string, toRoot: string, body: ReactNode): string {
  const html = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={`${toRoot}assets/icon-32.png`} />
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {body}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(html)}`;
}

function FunctionHelp({ of }: { of: CellFunction }): ReactElement {
  return (
    <>
      <p>{of.description}</p>
      <pre>{signatureOf(of)}</pre>
      <dl>
        {of.parameters.flatMap(({ name, description }) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} is`}>{description}</dd>,
        ])}
      </dl>
      <h2>Example</h2>
      <pre>{formulaFor(of, false)}</pre>
      <p>
        It gives {exampleResult(of)}. {of.example.meaning}.
      </p>
      <p>
        <a href="index.html">All functions</a>
      </p>
    </>
  );
}

const functionIndex = (
  <>
    <p>{REFERENCE_INTRODUCTION}</p>
    {GUIDE.map(({ title, paragraphs, examples }) => (
      <section key={title}>
        <h2>{title}</h2>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <dl>
          {examples.flatMap((example) => [
            <dt key={example.formula}>
              <code>{example.formula}</code>
            </dt>,
            <dd key={`${example.formula} gives`}>
              It gives {guideResult(example)}. {example.meaning}.
            </dd>,
          ])}
        </dl>
      </section>
    ))}
    {Object.entries(TOPICS).map(([topic, members]) => (
      <section key={topic}>
        <h2>{topic}</h2>
        <ul>
          {members.map((member) => (
            <li key={member.id}>
              <a href={`../${helpPath(member)}`}>{member.name}</a>: {member.description}
            </li>
          ))}
        </ul>
      </section>
    ))}
  </>
);

const home = (
  <>
    <p>
      Character sheets, a campaign roster, skill packages and a fight tracker for Bardic Tales, the role-playing game by
      Alexander M. Jackl.
    </p>
    <ul>
      <li>
        <a href="playground/">Try it in your browser</a>, with no Excel.
      </li>
      <li>
        <a href="manifest.xml" download>
          Download the manifest
        </a>
        . In Excel on the web, choose Home, Add-ins, More Settings, Upload My Add-in, and pick that file.
      </li>
      <li>
        Start from a workbook: a{" "}
        <a href="blank-campaign.xlsx" download>
          blank campaign
        </a>
        , or the{" "}
        <a href="sample-campaign.xlsx" download>
          sample campaign
        </a>
        . Open the pane before you edit it: until the add-in has loaded, an edit turns figures into #NAME?.
      </li>
      <li>
        <a href="help/index.html">Read about the functions</a>.
      </li>
    </ul>
    <p>The add-in has been tested against Office.js and Univer, but not yet in Excel itself.</p>
  </>
);

/** The site's own pages, by their paths in it. */
export function sitePages(): Record<string, string> {
  return {
    "index.html": page("Bardic Tales for Excel", "", home),
    "help/index.html": page("Bardic Tales functions", "../", functionIndex),
    ...Object.fromEntries(
      CELL_FUNCTIONS.map((member) => [helpPath(member), page(member.name, "../", <FunctionHelp of={member} />)]),
    ),
  };
}
