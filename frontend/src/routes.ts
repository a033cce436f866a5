import type { ComponentType } from "preact";
import { lazy } from "./lazy";
import { Start } from "./screens/start/Start";

export const screens: Record<string, ComponentType> = {
  "/": Start,
};

/** What follows `/n/CODE`. A number after that, as in `/table/3`, is handed to the screen. */
export const nightScreens: Record<string, ComponentType<{ number: number }>> = {
  "/": lazy(async () => (await import("./screens/guest/Home")).Home),
};
