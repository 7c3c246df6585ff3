package sudokututor.core.reasoning;

/**
 * One step of an argument, as an arrow. Over a strong link, if {@code from} is false, {@code to} is
 * true. Over a weak one, if {@code from} is true, {@code to} is false.
 */
public record Link(Node from, Node to, boolean strong) {}
