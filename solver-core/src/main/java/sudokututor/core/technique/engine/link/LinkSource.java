package sudokututor.core.technique.engine.link;

/** The kinds of strong link, each of which a technique may allow or not. */
public enum LinkSource {
  /** A cell with two candidates. */
  CELLS,
  /** A house with two places for a digit. */
  HOUSES,
  /** A house whose places for a digit fall into two lines or boxes. */
  GROUPS
}
