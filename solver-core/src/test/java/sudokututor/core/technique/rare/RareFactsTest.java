package sudokututor.core.technique.rare;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.facts.FactCheck;

class RareFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "exocet.leak",
            "exocet.leak.filled",
            "exocet.own-digit",
            "fireworks.stray",
            "fireworks.wing-in-box",
            "fireworks.own-digit",
            "sk-loop.loose",
            "sk-loop.own-cell",
            "sk-loop.other-digit",
            "sk-loop.outside",
            "tridagon.guardians",
            "tridagon.arrive.rows",
            "tridagon.arrive.columns",
            "tridagon.across.same",
            "tridagon.down.same",
            "tridagon.across.reversed",
            "tridagon.down.reversed",
            "tridagon.only-one-cell",
            "exocet.shape",
            "exocet.uncovered",
            "fireworks.shape",
            "sk-loop.shape",
            "sk-loop.miscount",
            "tridagon.shape",
            "rare.other-digits")
        .examine(5, "fireworks", "sk-loop", "exocet", "tridagon");
  }
}
