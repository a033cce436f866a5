import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components and redraws those that read it. */
export class Cell<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  const [, redraw] = useState({});
  useLayoutEffect(() => cell.listen(() => redraw({})), [cell]);
  return cell.value;
}
