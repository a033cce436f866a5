import { useMemo } from "preact/hooks";
import { Seating } from "../../components/Seating";
import type { TableLine } from "../../wire";
import { Pages } from "./Pages";

const MOST_DRAWN = 6;
const LIST_ROWS = 14;
const alphabet = new Intl.Collator(undefined, { numeric: true });

interface Props {
  title: string;
  note?: string;
  tables: TableLine[];
  /** How many columns of names there is room for. */
  columns: number;
}

/** Who sits where: drawn as tables in a living room, and listed by name in a hall. */
export function Seats({ title, note, tables, columns }: Props) {
  if (tables.length > MOST_DRAWN) return <FindYourSeat note={note} tables={tables} columns={columns} />;
  return (
    <Pages title={title} note={note} items={tables} fit={MOST_DRAWN}>
      {(shown) => (
        <div class={`board-seating board-seating-${shown.length}`}>
          {shown.map((table) => (
            <Seating key={table.table} table={table} />
          ))}
        </div>
      )}
    </Pages>
  );
}

function FindYourSeat({ note, tables, columns }: Omit<Props, "title">) {
  const lines = useMemo(
    () =>
      tables
        .flatMap((table) => table.seats.map((person) => ({ person, table })))
        .filter(({ person }) => person.kind === "person")
        .sort((a, b) => alphabet.compare(a.person.name, b.person.name)),
    [tables],
  );
  const start = (line?: (typeof lines)[number]) => [...(line?.person.name ?? "")].slice(0, 3).join("");
  return (
    <Pages
      title="Find your table"
      note={note}
      items={lines}
      fit={columns * LIST_ROWS}
      span={(shown) => `${start(shown[0])} to ${start(shown.at(-1))}`}
    >
      {(shown) => (
        <ul class="board-names plain-list" style={{ "--columns": columns, "--rows": LIST_ROWS }}>
          {shown.map(({ person, table }) => (
            <li key={person.id}>
              <span class="board-clip">{person.name}</span>
              <b>{table.name.replace(/^Table (?=\d+$)/, "")}</b>
            </li>
          ))}
        </ul>
      )}
    </Pages>
  );
}
