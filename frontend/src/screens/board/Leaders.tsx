import type { StandingView } from "../../wire";
import { nameOf } from "../../words";
import { Pages } from "./Pages";

const ROWS = 12;
const MOST_LISTED = 2 * ROWS;

export function Leaders({ standings }: { standings: StandingView[] }) {
  const all = standings.length <= MOST_LISTED;
  // The last row is kept for those whom the cut would part from their equals.
  const listed = all ? standings : standings.slice(0, ROWS - 1);
  const level = standings.slice(listed.length).filter(({ rank }) => rank === listed.at(-1)?.rank);
  return (
    <Pages title={all ? "Standings" : "Leaders"} items={listed} fit={ROWS} class="board-leaders">
      {(shown) => (
        <table>
          <thead>
            <tr>
              <th>
                <span class="visually-hidden">Place</span>
              </th>
              <th>
                <span class="visually-hidden">Player</span>
              </th>
              <th>Wins</th>
              <th>Buncos</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ rank, player, card }) => (
              <tr key={player.id} class={rank === 1 && card.wins ? "board-first" : ""}>
                <td>{rank}</td>
                <th scope="row" class="board-clip">
                  {nameOf(player)}
                </th>
                <td>{card.wins}</td>
                <td>{card.buncos}</td>
              </tr>
            ))}
            {level[0] && (
              <tr>
                <td>{level[0].rank}</td>
                <th scope="row" colSpan={3}>
                  and {level.length} more
                </th>
              </tr>
            )}
          </tbody>
        </table>
      )}
    </Pages>
  );
}
