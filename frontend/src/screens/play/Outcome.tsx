import { useEffect } from "preact/hooks";
import { announce } from "../../components/Announcer";
import { useSecondsUntil } from "../../components/Countdown";
import { Icon } from "../../components/Icon";
import { useNight } from "../../sync/night";
import type { CardView, MyPlayer, TableView } from "../../wire";
import { count, names, sideOf } from "../../words";
import { shortName } from "./commentary";

export const cardWords = ({ wins, losses, buncos }: CardView): string =>
  [count(wins, "win"), count(losses, "loss", "losses"), count(buncos, "Bunco")].join(", ");

function move({ seat }: MyPlayer, table: TableView): string {
  if (!seat || seat.round <= table.round) return "";
  const way = seat.table < table.table ? "Up to" : "Down to";
  const where = `${seat.table === table.table ? "Stay at" : way} ${seat.name}`;
  return seat.partner ? `${where}, with ${shortName(seat.partner.name)}` : where;
}

/** Laid over the table once it has finished: who won, and where each of us goes. */
export function Outcome({ table, here }: { table: TableView; here: MyPlayer[] }) {
  const night = useNight();
  const seconds = useSecondsUntil(night.next_round_at);
  const winners = table.winner === null ? [] : sideOf(table, table.winner);
  const won = here.filter(({ player }) => winners.some(({ id }) => id === player.id)).length;
  const lost = !won && here.length > 0 && table.sides === 2;
  const verdict = won && won === here.length ? "You won!" : lost && "You lost this one";
  const headline = winners.length ? verdict || `${names(winners)} won` : "That's the night!";
  const scores = [...(table.scores ?? [])].sort((a, b) => b - a).slice(0, 2);
  const score = (lost ? scores.reverse() : scores).join(" to ");
  const moves = here.flatMap((me) => {
    const words = night.phase !== "over" && move(me, table);
    return words ? (here.length > 1 ? `${me.player.name}: ${words}` : words) : [];
  });
  const going = moves.join(". ");
  useEffect(() => announce(`${headline} ${score}.`), [headline, score]);
  useEffect(() => void (going && announce(going)), [going]);
  return (
    <section class={`play-outcome ${won ? "play-won" : ""}`} aria-label="This round's result">
      <h2>
        {won > 0 && <Icon name="trophy" />} {headline}
      </h2>
      <p class="play-final display">{score}</p>
      {moves.map((words) => (
        <p key={words} class={moves.length > 1 ? "" : "play-move display"}>
          {words}
        </p>
      ))}
      {here.length === 1 && here[0] && <p>{cardWords(here[0].card)}</p>}
      {seconds !== null && <p>The next round starts in {seconds}</p>}
    </section>
  );
}
