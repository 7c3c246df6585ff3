package sudokututor.core.technique;

import sudokututor.core.explain.Message;

/** The kin of a technique. It says nothing about when it is tried or taught. */
public enum Family {
  /** The techniques of the {@linkplain Catalogue#basic basic method}, and its search. */
  BASICS("basics"),
  SINGLES("singles"),
  INTERSECTIONS("intersections"),
  HIDDEN_SUBSETS("hidden subsets"),
  FISH("fish"),
  SINGLE_DIGIT_PATTERNS("single-digit patterns"),
  WINGS("wings"),
  COLOURING("colouring"),
  UNIQUENESS("uniqueness"),
  CHAINS("chains"),
  ALMOST_LOCKED_SETS("almost locked sets"),
  RARE_PATTERNS("rare patterns"),
  LAST_RESORTS("last resorts");

  private final String id;

  Family(String id) {
    this.id = id;
  }

  /** The stable name, which {@code techniques --json} gives as {@code chapter}. */
  public String id() {
    return id;
  }

  public Message label() {
    return Message.of("chapter." + id.replace(' ', '-'));
  }
}
