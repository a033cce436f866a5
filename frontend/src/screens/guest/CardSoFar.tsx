import { Icon } from "../../components/Icon";
import { useNight } from "../../sync/night";
import type { MyPlayer } from "../../wire";

export function CardSoFar({ player: { player, card, results } }: { player: MyPlayer }) {
  const night = useNight();
  const has = (button: string) => night.buttons.some((each) => each.button === button);
  const totals: [string, number | null][] = [
    ["Wins", card.wins],
    ["Losses", card.losses],
    ["Buncos", card.buncos],
    ["Minis", has("mini") ? card.minis : null],
    ["Wipeouts", has("wipeout") ? card.wipeouts : null],
    ["Points", card.points],
  ];
  return (
    <section class="card stack">
      <h2>{player.name}'s card</h2>
      {night.token?.id === player.id && (
        <p class="notice">
          <Icon name="star" /> You have the token!
        </p>
      )}
      <dl class="guest-totals">
        {totals.map(
          ([label, total]) =>
            total !== null && (
              <div key={label}>
                <dt>{label}</dt>
                <dd class="display">{total}</dd>
              </div>
            ),
        )}
      </dl>
      {results.length > 0 && (
        <ol class="guest-rounds plain-list">
          {results.map(({ round, won }) => (
            <li key={round} class={`display ${won ? "guest-won" : ""}`}>
              <span aria-hidden="true">{won ? "W" : "L"}</span>
              <span class="visually-hidden">
                Round {round}: {won ? "won" : "lost"}
              </span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
