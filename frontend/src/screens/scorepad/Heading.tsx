import type { ComponentChildren } from "preact";
import { Countdown } from "../../components/Countdown";
import { Die } from "../../components/Die";
import { useNight, useOnline } from "../../sync/night";
import type { NightView, TableView } from "../../wire";
import { roundName } from "../../words";

export const behind = (table: TableView, night: NightView) => table.round < (night.round?.number ?? 0);

export const closing = (table: TableView, night: NightView) =>
  Boolean(night.round?.bell) || behind(table, night) || table.status === "roll-off";

interface Props {
  table: TableView;
  playing: boolean;
  children: ComponentChildren;
}

/** The target, and what the table should do now. Its height is fixed, so that no message moves a button. */
export function Heading({ table, playing, children }: Props) {
  const night = useNight();
  const online = useOnline();
  const round = [night.round, night.next_round].find((each) => each?.number === table.round);
  const when = round ? roundName(round, night) : `Round ${table.round}`;
  const afterSet = when.indexOf(",") + 1;
  const [headline, advice] = playing ? guidance(table, night) : [];
  return (
    <div class={`pad-heading ${playing ? "pad-heading-playing" : ""} ${advice ? "pad-alert" : ""}`}>
      {playing && <Die lit face={table.target} label={`Target: ${table.target ?? "not rolled"}`} />}
      <div class="pad-place">
        <h1>
          {table.name}
          <span>
            {" · "}
            <span class="pad-set">{when.slice(0, afterSet)}</span>
            {when.slice(afterSet)}
          </span>
        </h1>
        <p class="pad-headline display" role="status">
          {headline}
        </p>
        {playing && !advice && round && <Countdown round={round} />}
      </div>
      {children}
      {playing && (
        <p class="pad-advice" role="status">
          {advice ?? hint(table, night, online)}
        </p>
      )}
    </div>
  );
}

function guidance(table: TableView, night: NightView): [headline: string, advice?: string] {
  if (table.status === "roll-off") return ["Tied! Roll-off", night.roll_off];
  if (night.paused) return ["Paused", "The host has paused the game."];
  if (behind(table, night))
    return ["Catching up", "The room is a round ahead. Tap “We're done” when this one ends."];
  const bell = night.round?.bell;
  if (bell)
    return ["The bell!", bell.table === table.table ? "This table rang it, so stop here." : night.after_bell];
  return [table.target ? `Roll for ${table.target}s` : "Roll!"];
}

function hint(table: TableView, night: NightView, online: boolean): string {
  if (!online) return "Keep tapping: it is all saved. When the round ends, tap “We're done”.";
  if (table.round === 0) return "Just for practice: nothing counts yet.";
  const tip =
    table.table === 1 && night.goal ? `Head table: ${night.goal} rings the bell.` : "A miss needs no tap.";
  if (table.first_roller && !table.undo.length) return `${table.first_roller.name} rolls first. ${tip}`;
  return night.token ? `${night.token.name} has the token.` : tip;
}
