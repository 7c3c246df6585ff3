package sudokututor.core.sentence.word;

import static sudokututor.core.sentence.word.Meaning.IS;
import static sudokututor.core.sentence.word.Meaning.IT;
import static sudokututor.core.sentence.word.Meaning.REMOVE;
import static sudokututor.core.sentence.word.Meaning.THE;
import static sudokututor.core.sentence.word.Meaning.THIS;
import static sudokututor.core.sentence.word.Meaning.WHAT;
import static sudokututor.core.sentence.word.Meaning.WHICH;

/** Settles by their neighbours the small words that have two meanings once accents are gone. */
final class TwoWayWords {
  private static final String NOUN = "[ROW COLUMN BOX ROWS COLUMNS BOXES CELL CORNER PLACE]";
  private static final Shape POSSESSIVE =
      new Shape(
          "ITS (?="
              + NOUN
              + "|[OTHER NUMERAL OPTION BASE PIVOT END FIN LAST TOP BOTTOM MIDDLE ORDINAL]) | (?<=[IS REMOVE IN NEEDS WHERE ALREADY GO SEES HAS_TO]|NUMBER [AND OR]) ITS");
  private static final Shape IT_IS = new Shape("ITS");
  private static final Shape THIS_ONE =
      new Shape(
          "THIS_OR_IS (?="
              + NOUN
              + "|[IS GO CAN HAS_TO WOULD MIGHT ONLY NOT NUMBER PATTERN TECHNIQUE]) | (?<=IN) THIS_OR_IS");
  private static final Shape IS_THERE = new Shape("THIS_OR_IS");
  private static final Shape RELATIVE =
      new Shape(
          "THAT (?!" + NOUN + "|[NUMBER ONE OTHER NUMERAL OPTION TOP BOTTOM MIDDLE LAST ORDINAL])");
  // "Which" and "que" ask where they begin a sentence, and otherwise only join.
  private static final Shape ASKING =
      new Shape(
          "(?<=(^|[STOP COMMA QUESTION_MARK SHOW COLON])[IN AND SO]?) WHICH (?=[^STOP]*(QUESTION_MARK)|[CELL PLACE NUMERAL OPTION]) | (?<=^IN?|SHOW IN?) WHICH");
  private static final Shape VERB_BLOCK =
      new Shape("(?<=[NUMBER CELLS]) BOX (?=[ALL CELLS]|THE [OTHER CELL]) ");

  private TwoWayWords() {}

  static Phrase settled(Phrase words) {
    Phrase phrase = IT_IS.replace(POSSESSIVE.replace(words, THE), IT, IS);
    phrase = IS_THERE.replace(THIS_ONE.replace(phrase, THIS), IS);
    return RELATIVE.replace(ASKING.replace(VERB_BLOCK.replace(phrase, REMOVE), WHAT), WHICH);
  }
}
