import { useLayoutEffect, useRef } from "react";

/** A ref to the latest `value`, for a callback that outlives the render that made it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
