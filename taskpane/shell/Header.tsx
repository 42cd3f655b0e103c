import type { ReactElement, ReactNode } from "react";
import { Icon } from "../components/layout";
import { TABS, type ViewName } from "./navigation";

interface HeaderProps {
  current: ViewName;
  open: (view: ViewName) => void;
}

export function Header({ current, open }: HeaderProps): ReactElement {
  const link = (view: ViewName, icon?: ReactNode): ReactElement => (
    <button
      key={view}
      type="button"
      className={icon ? "tool" : "tab"}
      aria-current={view === current ? "page" : undefined}
      aria-label={icon ? view : undefined}
      title={icon ? view : undefined}
      onClick={() => open(view)}
    >
      {icon ?? view}
    </button>
  );
  return (
    <nav aria-label="Views">
      {TABS.map((view) => link(view))}
      {link(
        "Add a character",
        <Icon>
          <circle cx="8" cy="6" r="3" />
          <path d="M2 17c0-3.5 2.5-5.5 6-5.5 1 0 1.9.2 2.7.5M15 11v6M12 14h6" />
        </Icon>,
      )}
      {link(
        "Find a function",
        <Icon>
          <path d="M11 3.5c-2-1-3 0-3.5 2.5l-1.5 8c-.5 2.5-1.5 3.5-3.5 2.5M4.5 8h6M11.5 10.5l5 6M17 10.5l-6 6" />
        </Icon>,
      )}
      {link(
        "Help",
        <Icon>
          <circle cx="10" cy="10" r="7.5" />
          <path d="M7.8 8a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.5M10 14v.1" />
        </Icon>,
      )}
    </nav>
  );
}
