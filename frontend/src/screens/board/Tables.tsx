import { useBriefly, useChange } from "../../components/changes";
import { Icon } from "../../components/Icon";
import { useNight } from "../../sync/night";
import type { TableLine } from "../../wire";
import { count, nameOf, sideOf } from "../../words";
import { Pages } from "./Pages";
import { Seats } from "./Seats";

const CARDS = 9;
const MOST_WITH_NAMES = 2 * CARDS;
const TILES = 40;
const MOST_NUMBERED = 6;
const FIND_SEATS_MS = 60_000;
const STATUS = { waiting: "Waiting", playing: "", "roll-off": "Roll-off!", done: "Done" };

export const someTables = (numbers: number[]): string =>
  numbers.length > MOST_NUMBERED
    ? count(numbers.length, "table")
    : `${numbers.length > 1 ? "Tables" : "Table"} ${numbers.join(", ")}`;

/** Every table's score: with names while the room is small, and as tiles when it is large. */
export function Tables({ tables }: { tables: TableLine[] }) {
  const { round, phase, paused, tables: inRoom } = useNight();
  const behind = Array.from({ length: inRoom }, (_, n) => n + 1).filter(
    (number) => phase === "playing" && !tables.some(({ table }) => table === number),
  );
  // People may still be moving when a round starts without a slow table, and again when its group joins in.
  const [moving, setMoving] = useBriefly<object>(FIND_SEATS_MS);
  useChange(behind.length && `${round?.number}:${behind}`, () => setMoving({}));
  const out = tables.filter((table) => table.status !== "done").length;
  const state = round?.bell && out && phase === "playing" ? `${out} still to finish` : "Tables";
  const title = behind.length ? `${state} · catching up: ${someTables(behind)}` : state;
  const span = (shown: TableLine[]) => `(${shown[0]?.table} to ${shown.at(-1)?.table})`;
  const tiles = inRoom > MOST_WITH_NAMES;
  if (tiles && (moving || paused) && !round?.bell)
    return <Seats title="Who goes where" tables={tables} columns={3} />;
  const Table = tiles ? Tile : Card;
  const size = [3, 4, 6].find((most) => tables.length <= most) ?? CARDS;
  return (
    <Pages title={title} items={tables} fit={tiles ? TILES : CARDS} span={span}>
      {(shown) => (
        <ul class={`plain-list ${tiles ? "board-tiles" : `board-cards board-cards-${size}`}`}>
          {shown.map((table) => (
            <Table key={table.table} table={table} />
          ))}
        </ul>
      )}
    </Pages>
  );
}

function Card({ table }: { table: TableLine }) {
  const { goal, token } = useNight();
  const sides = Array.from({ length: table.sides }, (_, side) => side);
  return (
    <li class={`board-card ${table.sides > 2 ? "board-card-alone" : ""}`}>
      <h3>
        <span class="board-clip">{table.name}</span>
        {STATUS[table.status] && <span class="board-status">{STATUS[table.status]}</span>}
      </h3>
      {sides.map((side) => {
        const score = table.scores?.[side];
        const race = goal && table.table === 1 ? Math.min(1, (score ?? 0) / goal) : 0;
        return (
          <div key={side} class={`board-side side-${side % 2}`} style={{ "--race": `${100 * race}%` }}>
            <p class="board-side-names">
              {sideOf(table, side).map((person) => (
                <span key={person.id} class="board-clip">
                  {person.id === token?.id && <Icon name="star" />}
                  {nameOf(person)}
                </span>
              ))}
            </p>
            {table.winner === side && (
              <span class="board-won">
                <Icon name="trophy" />
                <span class="visually-hidden">Won</span>
              </span>
            )}
            <b key={score} class="board-score display">
              {score}
            </b>
          </div>
        );
      })}
    </li>
  );
}

function Tile({ table }: { table: TableLine }) {
  const done = table.status === "done";
  return (
    <li class={`board-tile ${done ? "board-tile-done" : ""}`}>
      <span class="board-clip">
        {done && <Icon name="check" />} {table.name}
      </span>
      <b class="display">
        {table.status === "roll-off" || !table.scores ? STATUS[table.status] : table.scores.join(" – ")}
      </b>
      {done && table.scores && <span class="visually-hidden">Done</span>}
    </li>
  );
}
