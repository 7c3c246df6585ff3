package sudokututor.tui.drawing;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.tui.picture.Outline;
import sudokututor.tui.picture.Picture;

/** Samples of the marks in a picture, each with its name, for a reader who has only the page. */
public final class Legend {
  /** The side of a sample, in pixels. */
  static final int SIDE = 28;

  /** One kind of mark. */
  public record Entry(Drawing sample, Message name) {}

  private final Scheme scheme;
  private final List<Entry> entries = new ArrayList<>();

  private Legend(Scheme scheme) {
    this.scheme = scheme;
  }

  public static List<Entry> of(Picture picture, Scheme scheme) {
    Legend legend = new Legend(scheme);
    Xy centre = new Xy(SIDE / 2.0, SIDE / 2.0);
    for (Role role : picture.roles()) {
      legend.add(
          "legend." + role.id(), new Tokens(scheme).of(role, picture.hue(role), "n", centre, 9.5));
    }
    for (boolean strong : new boolean[] {true, false}) {
      if (picture.arrows().stream().anyMatch(arrow -> arrow.link().strong() == strong)) {
        Curve route = Curve.straight(new Xy(1, centre.y()), new Xy(SIDE, centre.y()));
        legend.add(
            strong ? "draw.strong" : "draw.weak",
            Links.arrow(route, strong, 2, scheme.arrow(strong)));
      }
    }
    picture.outlines().stream()
        .filter(outline -> outline.kind() != Outline.Kind.SET)
        .forEach(outline -> legend.addFishLine(outline, centre));
    if (!picture.houses().isEmpty()
        && picture.outlines().stream().allMatch(outline -> outline.kind() == Outline.Kind.SET)) {
      legend.add("draw.house", List.of(new Shape.Box(3, 3, SIDE - 6, SIDE - 6, scheme.shade())));
    }
    return legend.entries.stream().distinct().toList();
  }

  private void addFishLine(Outline outline, Xy centre) {
    boolean cover = outline.kind() == Outline.Kind.COVER;
    add(
        cover ? "draw.cover" : "draw.base",
        List.of(
            new Shape.Stroke(
                Paths.square(centre, 10, 4), 2, cover ? 4.5 : 0, scheme.line(outline.hue()))));
  }

  private void add(String key, List<Shape> shapes) {
    entries.add(new Entry(new Drawing(SIDE, SIDE, scheme.background(), shapes), Message.of(key)));
  }
}
