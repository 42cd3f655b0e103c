import type { ReactElement } from "react";
import type { Paper, PaperFigure, PaperTable } from "../../../src/character/report/paper";
import "./paper.css";

/** More skills than this go in three columns of smaller type, to stay on two pages. */
const ROOMY_SKILLS = 150;

function Listing({ table: { headers, rows }, kind }: { table: PaperTable; kind: string }): ReactElement {
  return (
    <table className={kind}>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header}>{header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} colSpan={cells.length === 1 ? headers.length : undefined}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FigureLine({ figure: { code, name, value } }: { figure: PaperFigure }): ReactElement {
  return (
    <p>
      <span>
        {name} <small>{code}</small>
      </span>
      <b>{value}</b>
    </p>
  );
}

export function PaperSheet({ paper, faults }: { paper: Paper; faults: readonly string[] }): ReactElement {
  return (
    <article className="paper">
      <header>
        <h1>{paper.name}</h1>
        <p>{paper.about}</p>
      </header>
      <div className="stats">
        {paper.stats.map(({ code, name, value }) => (
          <p key={code}>
            <span>{code}</span>
            <b>{value}</b>
            <small>{name}</small>
          </p>
        ))}
      </div>
      <div className="pools">
        {paper.pools.map(({ code, name, value, left }) => (
          <p key={code}>
            <span>
              {code} <b>{value}</b>
            </span>
            <small>
              {name}
              {left !== value && `, ${left} left`}
            </small>
          </p>
        ))}
      </div>
      <div className="groups">
        {paper.groups.map(({ title, figures }) => (
          <section key={title}>
            <h2>{title}</h2>
            {figures.map((figure) => (
              <FigureLine key={figure.name} figure={figure} />
            ))}
          </section>
        ))}
      </div>
      <Listing table={paper.actions} kind="actions" />
      <div className="belongings">
        {paper.gear.rows.length > 0 && <Listing table={paper.gear} kind="gear" />}
        {paper.texts.map(({ title, text }) => (
          <p key={title}>
            <b>{title}.</b> {text}
          </p>
        ))}
        {faults.length > 0 && (
          <p>
            <b>Not counted.</b> {faults.join(" ")}
          </p>
        )}
      </div>
      {paper.skills.rows.length > 0 && (
        <div className={paper.skills.rows.length > ROOMY_SKILLS ? "skills dense" : "skills"}>
          <Listing table={paper.skills} kind="ranks" />
        </div>
      )}
    </article>
  );
}
