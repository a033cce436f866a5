import "./Host.css";
import { useState } from "preact/hooks";
import { useChange } from "../../components/changes";
import { DeadEnd } from "../../components/DeadEnd";
import { useKeepAwake } from "../../components/keepAwake";
import { Loading } from "../../components/Loading";
import { useScrollToTop } from "../../router";
import { useMe, useNight, useView } from "../../sync/night";
import { Tabs } from "../desk/Tabs";
import { Attention } from "./Attention";
import { Guests } from "./Guests";
import { Invitation, LobbyStart } from "./Lobby";
import { Money } from "./Money";
import { More } from "./More";
import { Now } from "./Now";
import { FirstSeats, Tables } from "./Tables";

/** The one thing to do next comes first and largest; everything else is in the tabs. */
export function Host() {
  const night = useNight();
  const hosting = useMe().role === "host";
  const host = useView(hosting ? "host" : null);
  const [tab, setTab] = useState("");
  const lobby = night.phase === "lobby";
  useChange(lobby, () => setTab(""));
  useScrollToTop(`${night.phase === "over"}`);
  useKeepAwake();
  if (!hosting) {
    return (
      <DeadEnd title="This is the host's screen">The host can share it with you by link or QR code.</DeadEnd>
    );
  }
  if (!host) return <Loading />;
  return (
    <div class="page host">
      <div class="stack">
        {lobby ? <LobbyStart host={host} /> : <Now host={host} />}
        <Attention host={host} />
        {lobby && <Invitation />}
      </div>
      <Tabs
        chosen={tab}
        onChoose={setTab}
        panels={{
          Seats: lobby && <FirstSeats />,
          Tables: !lobby && night.settings.dice !== "cards" && <Tables />,
          People: <Guests host={host} />,
          Money: <Money host={host} />,
          More: <More />,
        }}
      />
    </div>
  );
}
