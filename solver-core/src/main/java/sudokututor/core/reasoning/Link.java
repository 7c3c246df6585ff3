package sudokututor.core.reasoning;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One step of an argument, as an arrow. Over a strong link, if {@code from} is false, {@code to} is
 * true. Over a weak one, if {@code from} is true, {@code to} is false.
 */
public record Link(Node from, Node to, boolean strong) {
  /** A link holds in both directions. */
  public Link reversed() {
    return new Link(/* from= */ to, /* to= */ from, strong);
  }

  /** The links without those that repeat an earlier one, in either direction. */
  static List<Link> distinct(List<Link> links) {
    Set<Link> kept = new LinkedHashSet<>();
    for (Link link : links) {
      if (!kept.contains(link.reversed())) {
        kept.add(link);
      }
    }
    return List.copyOf(kept);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Link link
        && strong == link.strong
        && from.equals(link.from)
        && to.equals(link.to);
  }

  @Override
  public int hashCode() {
    return 31 * from.hashCode() + to.hashCode();
  }
}
