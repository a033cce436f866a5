import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { send, useNight } from "../../sync/night";
import type { Command, HostView, Settings } from "../../wire";
import { money, someNames } from "../../words";
import { usePeople } from "../desk/People";
import { Fold } from "../setup/Fields";
import { SaveField } from "./SaveField";

const NOTES = [1, 100, 500, 1000, 2000];

export const changeSettings = (settings: Settings): Command => ({
  type: "change_settings",
  settings: { ...settings },
});

export function Money({ host }: { host: HostView }) {
  const { currency, settings } = useNight();
  const owing = usePeople(host).filter(({ owes }) => owes);
  const sum = (cents: number) => money(cents, currency);
  const raised = (label: string, key: "tickets_cents" | "donations_cents") => (
    <SaveField
      label={`${label} (${currency})`}
      min={0}
      step={0.01}
      value={settings[key] / 100}
      command={(typed) => changeSettings({ [key]: Math.round(Number(typed) * 100) })}
    />
  );
  return (
    <>
      <section class="card stack">
        <h2>The pot</h2>
        {host.buy_in_cents > 0 ? (
          <>
            <dl class="sums">
              <div>
                <dt>At {sum(host.buy_in_cents)} each</dt>
                <dd>{sum(host.pot_cents)}</dd>
              </div>
              <div>
                <dt>Still owed</dt>
                <dd>{sum(host.owed_cents)}</dd>
              </div>
            </dl>
            {host.owed_cents > 0 && owing.length > 0 && (
              <p>Not yet paid: {someNames(owing)}. Tick them off under People.</p>
            )}
            <label class="field">
              Pay prizes
              <select
                value={settings.note_cents}
                onChange={(event) => send(changeSettings({ note_cents: Number(event.currentTarget.value) }))}
              >
                {[...new Set([...NOTES, settings.note_cents])].map((cents) => (
                  <option key={cents} value={cents}>
                    {cents === 1 ? "To the cent" : `In whole ${sum(cents)} notes`}
                  </option>
                ))}
              </select>
            </label>
          </>
        ) : (
          <p>There is no buy-in tonight.</p>
        )}
      </section>
      <div class="card host-folds">
        <Fold
          title="Tickets and donations"
          note={host.raised_cents ? `${sum(host.raised_cents)} raised` : undefined}
        >
          <p>The board shows the total raised: these two, plus the kitty.</p>
          {raised("Ticket sales", "tickets_cents")}
          {raised("Donations", "donations_cents")}
        </Fold>
        <Fold title="Door prizes">
          <DoorPrizes host={host} />
        </Fold>
      </div>
    </>
  );
}

function DoorPrizes({ host: { door_prizes: drawn } }: { host: HostView }) {
  const [gift, setGift] = useState("");
  const draw = async (event: Event) => {
    event.preventDefault();
    if (!(await send({ type: "draw_door_prize", gift, draws: drawn.length }))) setGift("");
  };
  return (
    <>
      <p>Drawn on the board, among those here who have not won one yet.</p>
      <form class="row desk-inline" onSubmit={draw}>
        <label class="field">
          What is the prize?
          <input
            required
            maxLength={80}
            value={gift}
            onInput={(event) => setGift(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" kind="gold">
          Draw
        </Button>
      </form>
      <div role="status">
        <dl class="sums">
          {[...drawn].reverse().map(({ gift, winner }) => (
            <div key={winner.id}>
              <dt>{gift}</dt>
              <dd>{winner.name}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
