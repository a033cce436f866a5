import { Button, FreshButton } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { send, useMe, useNight } from "../../sync/night";
import type { PrizeView, ResultsView } from "../../wire";
import { money } from "../../words";
import { AwardCard } from "./AwardCard";
import { doorAwards, prizeAward } from "./awards";

export function Prizes({ results }: { results: ResultsView }) {
  const { currency, phase } = useNight();
  const prizes = results.awarded ? results.prizes : [];
  const due = phase === "over" && (!results.awarded || results.out_of_date);
  if (!due && !prizes.length && !results.door_prizes.length) return null;
  return (
    <section class="stack results-whole">
      <h2>Prizes</h2>
      {due && <AwardNotice again={results.awarded} />}
      <ul class="results-prizes plain-list">
        {prizes.map((prize) => (
          <AwardCard key={prize.index} award={prizeAward(prize, currency)}>
            {prize.cents > 0 && prize.winners.length > 1 && (
              <p class="muted">
                {prize.winners.map((won) => `${won.player.name} ${money(won.cents, currency)}`).join(", ")}
              </p>
            )}
            {prize.tied.length > 0 && <Tie prize={prize} />}
          </AwardCard>
        ))}
        {doorAwards(results.door_prizes).map((award) => (
          <AwardCard key={award.key} award={award} />
        ))}
      </ul>
    </section>
  );
}

function AwardNotice({ again }: { again: boolean }) {
  const host = useMe().role === "host";
  return (
    <div class="notice row">
      <p>
        {again
          ? "A result has changed since these prizes were awarded, so they are out of date."
          : "The prizes have not been awarded yet."}
      </p>
      {host && (
        <Button kind="primary" onClick={() => send({ type: "award_prizes" })}>
          {again ? "Award them again" : "Award the prizes"}
        </Button>
      )}
    </div>
  );
}

function Tie({ prize }: { prize: PrizeView }) {
  const host = useMe().role === "host";
  const { settings } = useNight();
  const settle = (winner: string | null) => send({ type: "settle_tie", prize: prize.index, winner });
  if (!host) return <p class="muted">Each rolls one die, and the highest wins.</p>;
  return (
    <div class="stack">
      {settings.dice !== "screen" && (
        <>
          <p>Each rolls one die. Who rolled highest?</p>
          <div class="row results-tied">
            {prize.tied.map(({ id, name }) => (
              <FreshButton key={id} onClick={() => settle(id)}>
                {name}
              </FreshButton>
            ))}
          </div>
        </>
      )}
      <FreshButton kind="primary" onClick={() => settle(null)}>
        <Icon name="die" /> Let the dice roll here
      </FreshButton>
    </div>
  );
}
