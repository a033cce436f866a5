import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../components/Announcer";
import { useNight } from "../../sync/night";
import type { MyPlayer } from "../../wire";
import { WhereToSit } from "./WhereToSit";

/** After a round: won or lost, which table to go to, and with whom. */
export function Verdict({ player, named }: { player: MyPlayer; named: boolean }) {
  const night = useNight();
  const banner = useRef<HTMLElement>(null);
  const last = night.round?.number === 0 ? undefined : player.results.at(-1);
  const who = named ? player.player.name : "You";
  const { seat } = player;
  useEffect(() => announce(banner.current?.innerText ?? ""), [seat?.table, seat?.partner?.id]);
  return (
    <section ref={banner} class={`guest-banner ${last?.won ? "guest-won" : ""}`}>
      <h2 class="guest-verdict">{!last ? "Ready to play!" : last.won ? `${who} won!` : `${who} lost`}</h2>
      {last?.score != null && (
        <p>
          {last.score} to {last.against}
        </p>
      )}
      {night.phase !== "over" && night.next_round !== null && <WhereToSit player={player} named={false} />}
    </section>
  );
}
