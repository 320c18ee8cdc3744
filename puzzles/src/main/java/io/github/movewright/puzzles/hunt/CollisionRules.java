package io.github.movewright.puzzles.hunt;

/** The collision rules of the hunt's own kinds. */
final class CollisionRules {
  private CollisionRules() {}

  static void yieldTreasure(Stage stage, Element treasure, Element other) {
    if (other instanceof HuntPlayer finder) {
      stage.remove(treasure);
      stage.report(new HuntEvent.TreasureTaken(treasure, finder));
      stage.addScore(finder, stage.rules.points);
    }
  }

  static boolean isDangerous(Element element) {
    return element instanceof HuntPlayer bot
        && bot.isAlive()
        && bot.kind().equals(ElementKind.EVIL_BOT);
  }

  static void hurt(Stage stage, Element evil, Element other) {
    if (isDangerous(evil) && other instanceof HuntPlayer victim) {
      stage.addHealth(victim, -stage.rules.damage);
    }
  }
}
