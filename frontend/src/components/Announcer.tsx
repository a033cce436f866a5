import { Cell, useCell } from "../sync/cell";

const lines = new Cell<{ key: number; words: string }[]>([]);
let said = 0;

/** Says something to screen readers only. */
export function announce(words: string): void {
  lines.set([...lines.value.slice(-2), { key: said++, words }]);
}

export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {useCell(lines).map(({ key, words }) => (
        <p key={key}>{words}</p>
      ))}
    </div>
  );
}
