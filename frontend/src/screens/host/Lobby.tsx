import { useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { JoinCode } from "../../components/QrCode";
import { Sheet } from "../../components/Sheet";
import { useJoinAddress } from "../../sync/address";
import { nightPath, useMe, useNight } from "../../sync/night";
import type { HostView } from "../../wire";
import { count, names } from "../../words";
import { usePeople } from "../desk/People";
import { TakeName } from "../guest/TakeName";
import { Fold } from "../setup/Fields";
import { CopyLink } from "./Links";
import { StartRound } from "./StartRound";

export function LobbyStart({ host }: { host: HostView }) {
  const night = useNight();
  const { players: mine } = useMe();
  const [naming, setNaming] = useState(false);
  const people = usePeople(host).filter(({ left }) => !left);
  const onPhones = people.filter(({ taken }) => taken).length;
  const here = people.filter(({ here }) => here).length;
  const beforeAnyone =
    night.settings.dice === "screen" ? "Send everyone the link." : "Phones are welcome, but not needed.";
  return (
    <section class="host-now stack">
      <div>
        <h1>
          {night.tables
            ? `${count(people.length, "player")}, ${count(night.tables, "table")}`
            : "Waiting for guests"}
        </h1>
        <p role="status">
          {night.settings.check_in && `${here} checked in. `}
          {onPhones ? `${onPhones} joined by phone.` : beforeAnyone}
          {mine.length > 0 && ` You are playing as ${names(mine.map(({ player }) => player))}.`}
        </p>
      </div>
      <StartRound round={1} kind="gold" class="host-next" disabled={!night.tables}>
        Start round 1
      </StartRound>
      <div class="row host-lesser">
        {!mine.length && <Button onClick={() => setNaming(true)}>I'm playing too</Button>}
        <StartRound round={0} disabled={!night.tables}>
          Practice round
        </StartRound>
      </div>
      {naming && <MyName onClose={() => setNaming(false)} />}
    </section>
  );
}

export function MyName({ onClose }: { onClose(): void }) {
  return (
    <Sheet title="Who are you?" closeLabel="Cancel" onClose={onClose}>
      <TakeName onTaken={onClose} />
    </Sheet>
  );
}

export function Invitation() {
  const { settings } = useNight();
  const { address, addresses, choose } = useJoinAddress();
  return (
    <div class="card stack host-invitation">
      <JoinCode />
      {address && !addresses.length && (
        <p class="notice">
          Only this computer can open that address. For phones, join a Wi-Fi network and run plain{" "}
          <code>bunco</code>.
        </p>
      )}
      {settings.dice === "screen" && address && (
        <CopyLink label="Link for guests" link={address + nightPath()} />
      )}
      <Fold title="Phones can't connect?">
        <p>
          Put them on the same Wi-Fi as the computer running Bunco. A guest network often keeps devices apart,
          so use the main one or a phone's hotspot. If the computer's firewall asks about Python, allow it.
        </p>
        {addresses.length > 1 && (
          <label class="field">
            Try another address
            <select value={address ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
              {addresses.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        )}
      </Fold>
    </div>
  );
}
