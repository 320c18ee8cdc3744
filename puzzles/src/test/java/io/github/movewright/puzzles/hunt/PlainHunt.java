package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The standard rules once more, mutable and slow, sharing no code with the hunt or pathfinder. */
final class PlainHunt {
  static final class Walker {
    final SortedMap<Cell, Character> memory = new TreeMap<>();
    final boolean evil;
    Cell cell;
    int health;
    int score;

    Walker(Cell cell, boolean evil, int health) {
      this.cell = cell;
      this.evil = evil;
      this.health = health;
    }
  }

  final List<Walker> players = new ArrayList<>();
  final SortedMap<Cell, Character> fixed = new TreeMap<>();

  private final List<Walker> byArrival = new ArrayList<>();
  private final Dice dice;
  private final int cap;
  private int ticks;

  PlainHunt(String field, long seed, int health, int cap) {
    this.cap = cap;
    dice = Chance.seeded(seed).dice();
    List<String> rows = field.lines().toList();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        char glyph = rows.get(y).charAt(x);
        if (glyph == '▓' || glyph == '♦') {
          fixed.put(new Cell(x, y), glyph);
        } else if (glyph != '.') {
          Walker walker = new Walker(new Cell(x, y), glyph == '♂', health);
          players.add(glyph == '☺' ? 0 : players.size(), walker);
        }
      }
    }
    byArrival.addAll(players);
    players.forEach(this::look);
  }

  boolean isOver() {
    return players.get(0).health == 0 || !fixed.containsValue('♦');
  }

  void tick() {
    ticks++;
    for (Walker bot : players.subList(1, players.size())) {
      if (ticks % 2 == 0 && !isOver()) {
        turn(bot, Chance.seeded(dice.bits()).dice());
      }
    }
  }

  /** Returns false if there was no room. */
  boolean step(Walker mover, Direction direction) {
    Cell target = mover.cell.step(direction);
    if (fixed.remove(target, '♦')) {
      mover.score += 50;
      players.forEach(player -> player.memory.remove(target));
    }
    List<Walker> there = byArrival.stream().filter(other -> other.cell.equals(target)).toList();
    for (Walker other : there) {
      hurt(other, mover);
      if (mover.health == 0) {
        return true;
      }
      hurt(mover, other);
    }
    if (fixed.containsKey(target) || there.size() == 5) {
      return false;
    }
    mover.cell = target;
    byArrival.remove(mover);
    byArrival.add(mover);
    look(mover);
    return true;
  }

  private void turn(Walker bot, Dice own) {
    int wanted = search(bot);
    if (bot.health == 0 || (wanted >= 0 && step(bot, Direction.values()[wanted]))) {
      return;
    }
    int first = own.below(4);
    for (int way = first; way < first + 4; way++) {
      if (way % 4 != wanted && step(bot, Direction.values()[way % 4])) {
        return;
      }
    }
  }

  private int search(Walker bot) {
    Map<Cell, Integer> firstSteps = new HashMap<>(Map.of(bot.cell, -1));
    Deque<Cell> queue = new ArrayDeque<>(List.of(bot.cell));
    while (!queue.isEmpty() && bot.memory.containsValue('♦')) {
      Cell here = queue.remove();
      for (int way = 0; way < 4; way++) {
        Cell next = here.step(Direction.values()[way]);
        char known = bot.memory.getOrDefault(next, '.');
        if (known != '▓' && !firstSteps.containsKey(next)) {
          int first = here.equals(bot.cell) ? way : firstSteps.getOrDefault(here, -1);
          firstSteps.put(next, first);
          if (firstSteps.size() > cap) {
            return -1;
          }
          if (known == '♦') {
            return first;
          }
          queue.add(next);
        }
      }
    }
    return -1;
  }

  private static void hurt(Walker one, Walker other) {
    if (one.evil && one.health > 0) {
      other.health = Math.max(0, other.health - 10);
    }
  }

  private void look(Walker player) {
    fixed.forEach(
        (cell, glyph) -> {
          int dx = cell.x() - player.cell.x();
          int dy = cell.y() - player.cell.y();
          if (dx * dx + dy * dy <= 25) {
            player.memory.put(cell, glyph);
          }
        });
  }
}
