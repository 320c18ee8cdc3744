package io.github.movewright.player.cli;

import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.draw.Columns;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Lists the games, with their options.")
final class ListCommand implements Callable<Integer> {
  private static final int COLUMN = 24;
  private static final int WIDTH = 80;

  @Spec CommandSpec spec;

  @Override
  public Integer call() {
    for (Catalogue.Entry entry : Catalogue.entries()) {
      print(entry.playable().id(), entry.playable().summary());
      for (GameOption option : GameOption.allOf(entry)) {
        boolean isFlag = option.kind() == GameOption.Kind.FLAG;
        String value = isFlag ? "" : " " + option.kind().label;
        print("  --" + option.name() + value, option.help());
      }
    }
    return Exit.SUCCESS;
  }

  private void print(String name, String meaning) {
    String left = name;
    for (String line : Columns.wrap(meaning, WIDTH - COLUMN)) {
      spec.commandLine()
          .getOut()
          .println(left + " ".repeat(Math.max(COLUMN - left.length(), 1)) + line);
      left = "";
    }
  }
}
