import type { ReactElement } from "react";
import { definedNameOf } from "../../../src/actions/packages/defined-names";
import { Hint } from "../../components/layout";
import { useWatched } from "../../hooks/context";

export function NameInFormulas({ packageSheet }: { packageSheet: string }): ReactElement | null {
  const name = useWatched(({ outline }) => outline && definedNameOf(outline, packageSheet));
  return name ? (
    <Hint>
      In a formula: <code>=BT.GET({name}, "Cost")</code>
    </Hint>
  ) : null;
}
