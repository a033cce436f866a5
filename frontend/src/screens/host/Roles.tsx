import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Confirm } from "../../components/Sheet";
import { toastError } from "../../components/Toast";
import { nightApi } from "../../sync/night";
import type { HeldRole, Roles as RolesHeld } from "../../wire";
import { count } from "../../words";

const TITLES = { host: "Hosts", volunteer: "Volunteers", scorepad: "Table" };

/** One line of the list. This device has no `ids`, since it cannot withdraw itself. */
interface Holding {
  words: string;
  ids: string[];
  outcome: string;
}

const WAYS_IN = {
  "night-before": "Any host or volunteer of the night before",
  group: "Any organiser of this night's group",
};

function holdings({ devices, links, ways_in }: HeldRole): Holding[] {
  const held = devices.map(({ id, names, you }, index) => ({
    words: you
      ? "This device"
      : names.length
        ? `${names.join(" & ")}'s phone`
        : `Device ${index + 1}, no name`,
    ids: you ? [] : [id],
    outcome: "It loses this role, its name and its scorepad, and can join again as a guest.",
  }));
  const outcome = "Nobody new gets the role this way. Devices that already have it keep it.";
  return [
    ...held,
    ...(links.length ? [{ words: count(links.length, "link"), ids: links, outcome }] : []),
    ...ways_in.map(({ id, source }) => ({ words: WAYS_IN[source], ids: [id], outcome })),
  ];
}

/** The devices and links that can do more than a guest. */
export function Roles() {
  const [held, setHeld] = useState<RolesHeld>();
  const [asking, setAsking] = useState<Holding>();
  const ask = (path: string, body?: object) => nightApi<RolesHeld>(path, body).then(setHeld, toastError);
  useEffect(() => void ask("/roles"), []);
  return (
    <>
      {held?.roles.map((role) => {
        const title = `${TITLES[role.role]} ${role.table ?? ""}`.trim();
        return (
          <section key={title} aria-label={title}>
            <h2>{title}</h2>
            <ul class="plain-list desk-list">
              {holdings(role).map((holding) => (
                <li key={holding.ids.join()}>
                  <p>{holding.words}</p>
                  {holding.ids.length > 0 && (
                    <Button aria-label={`Withdraw: ${holding.words}`} onClick={() => setAsking(holding)}>
                      Withdraw
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {asking && (
        <Confirm
          title={`Withdraw: ${asking.words}?`}
          yes="Withdraw it"
          onYes={() => ask("/roles/withdraw", { ids: asking.ids })}
          onClose={() => setAsking(undefined)}
        >
          {asking.outcome}
        </Confirm>
      )}
    </>
  );
}
