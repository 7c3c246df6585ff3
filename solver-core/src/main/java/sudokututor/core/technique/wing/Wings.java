package sudokututor.core.technique.wing;

import java.util.List;
import sudokututor.core.deduce.Technique;

/** Small patterns built on cells with few candidates. */
public final class Wings {
  private Wings() {}

  public static List<Technique> all() {
    return List.of(
        new RemotePair(),
        new PivotWing("xy-wing", 2),
        new PivotWing("xyz-wing", 3),
        new ChuteRemotePair(),
        new WWing(),
        new MWing(),
        new WxyzWing());
  }
}
