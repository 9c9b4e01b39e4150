/** What the routes of a saved room answer. */

/** For whoever shows its bookmark. */
export interface RoomDetails {
  name: string;
  /** The link for phones. */
  joinUrl: string;
  /** Null while it is closed. */
  sessionId: string | null;
}

/** For whoever has its link for phones. */
export interface DoorState {
  name: string;
  /** An invite to its party, or null while it is closed. */
  joinId: string | null;
}
