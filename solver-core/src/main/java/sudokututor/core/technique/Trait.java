package sudokututor.core.technique;

/** What the rest of the program needs to know about a technique, beside its score and family. */
public enum Trait {
  /** Its whole pattern is a digit in its cell. */
  SINGLE,
  /** A single, an intersection, a pair or a triple. Any other step is advanced. */
  BASIC,
  /** A single, an intersection, a subset or a plain fish: cheap enough to try at every move. */
  EVERYDAY,
  /** It is sound only in a puzzle whose givens have one solution. */
  ASSUMES_ONE_SOLUTION,
  /** It has too many instances to list, so its finder chooses among them. */
  COUNTLESS,
  /** Even its finder's choice takes so long that it is listed only on request. */
  COSTLY,
  /** It follows suppositions or lists cases, so it counts as a reason only when it is named. */
  LAST_RESORT
}
