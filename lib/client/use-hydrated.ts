import { createContext, useContext } from "react";

export const HydratedContext = createContext(true);

/** False on the server and until the page's scripts have taken over. */
export function useHydrated(): boolean {
  return useContext(HydratedContext);
}
