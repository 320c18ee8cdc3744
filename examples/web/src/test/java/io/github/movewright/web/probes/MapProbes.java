package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;

import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Maps, and sets of enums or bits. */
final class MapProbes {
  enum Digit {
    D0,
    D1,
    D2,
    D3,
    D4,
    D5,
    D6,
    D7,
    D8,
    D9,
    D10
  }

  private MapProbes() {}

  static void run(Probes p) {
    maps().probe(p, "HashMap", all -> filled(new HashMap<>(), all), TreeMap::new);
    maps()
        .probe(p, "ConcurrentHashMap", all -> filled(new ConcurrentHashMap<>(), all), TreeMap::new);
    maps().probe(p, "LinkedHashMap", all -> filled(new LinkedHashMap<>(), all), String::valueOf);
    maps()
        .probe(
            p,
            "access order",
            all -> filled(new LinkedHashMap<>(4, 0.75f, true), all),
            String::valueOf);
    sortedMaps().probe(p, "TreeMap", all -> filled(new TreeMap<>(), all), String::valueOf);
    sortedMaps()
        .probe(
            p,
            "descendingMap",
            all -> filled(new TreeMap<>(), all).descendingMap(),
            String::valueOf);
    sortedMaps()
        .probe(p, "tailMap", all -> filled(new TreeMap<>(), all).tailMap(3, true), String::valueOf);
    reads()
        .add("put", Map::put)
        .probe(p, "Map.copyOf", all -> Map.copyOf(filled(new HashMap<>(), all)), TreeMap::new);
    reads()
        .add("put", Map::put)
        .probe(
            p,
            "unmodifiableSortedMap",
            all -> Collections.unmodifiableSortedMap(filled(new TreeMap<>(), all)),
            m -> all(m, m.headMap(4), attempt(m::lastKey)));
    p.of(
        "unmodifiableSortedMap's order",
        () -> {
          TreeMap<String, Integer> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
          anyCase.put("a", 1);
          return Collections.unmodifiableSortedMap(anyCase).containsKey("A");
        });
    p.of(
        "empty Map.ofEntries",
        () -> all(Map.ofEntries().get(1), Map.ofEntries().entrySet().contains(Map.entry(1, 1))));
    p.of("extreme hash", () -> Map.of(1, 1, 2, 2, Integer.MIN_VALUE, 3).get(Integer.MIN_VALUE));
    p.of(
        "factories refuse",
        () ->
            all(
                attempt(() -> Map.of(1, 1, 1, 2)),
                attempt(() -> Map.of(1, null)),
                attempt(() -> Map.entry(null, 1))));
    p.each(
        "null values",
        List.<Map<Integer, Integer>>of(new HashMap<>(), new TreeMap<>()),
        m ->
            all(
                m.put(1, null),
                m.getOrDefault(1, 5),
                m.containsKey(1),
                m.containsValue(null),
                m.computeIfPresent(1, (k, v) -> 2),
                m.size(),
                m.putIfAbsent(1, 3),
                m.get(1),
                m.put(2, null),
                m.compute(2, (k, v) -> null),
                m.size(),
                attempt(() -> m.put(null, 1))));
    p.each(
        "put in a loop",
        List.<Map<Integer, Integer>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>()),
        m -> after(() -> filled(m, List.of(1, 2, 3)).keySet().forEach(key -> m.put(key, 0)), m));
    p.of(
        "eldest entry",
        () ->
            filled(
                new LinkedHashMap<Integer, Integer>() {
                  private static final long serialVersionUID = 1;

                  @Override
                  protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                    return size() > 2;
                  }
                },
                List.of(1, 2, 3, 1)));
    p.of(
        "clone",
        () -> {
          TreeMap<Integer, Integer> tree = filled(new TreeMap<>(), List.of(1, 2));
          HashMap<Integer, Integer> hashed = new LinkedHashMap<>(tree);
          String views = "" + tree.keySet() + tree.values() + hashed.keySet() + hashed.values();
          List<Map<?, ?>> clones = List.of((Map<?, ?>) tree.clone(), (Map<?, ?>) hashed.clone());
          clones.forEach(clone -> clone.remove(1));
          return all(
              views,
              tree,
              hashed,
              clones.stream().map(clone -> "" + clone.keySet() + clone.values()).toList());
        });
    enums(p);
    bits()
        .probe(
            p,
            "BitSet",
            all -> {
              BitSet bits = new BitSet();
              all.forEach(each -> bits.set(place(each)));
              return bits;
            },
            bits -> all(bits, bits.length(), bits.cardinality()));
  }

  private static <M extends Map<Integer, Integer>> M filled(M map, List<Integer> keys) {
    keys.forEach(key -> map.put(key, key * 7 % 10));
    return map;
  }

  private static Operations<Map<Integer, Integer>> reads() {
    return new Operations<Map<Integer, Integer>>()
        .add(
            "get",
            (m, a, b) ->
                all(
                    m.get(a),
                    m.getOrDefault(b, -1),
                    m.containsKey(a),
                    m.containsValue(b),
                    m.size(),
                    m.isEmpty()))
        .add(
            "equals",
            (m, a, b) ->
                all(
                    m.hashCode(),
                    m.equals(new HashMap<>(m)),
                    m.equals(Map.of(a, b)),
                    m.keySet().equals(Set.copyOf(m.keySet())),
                    m.keySet().hashCode(),
                    m.entrySet().hashCode()))
        .add(
            "views",
            (m, a, b) ->
                all(
                    m.keySet().contains(a),
                    m.values().contains(a),
                    m.entrySet().contains(Map.entry(a, a * 7 % 10)),
                    m.values().stream().sorted().toList(),
                    m.entrySet().stream().sorted(Map.Entry.comparingByKey()).toList()));
  }

  private static Operations<Map<Integer, Integer>> maps() {
    return reads()
        .add("put", Map::put)
        .add("putAll", (m, a, b) -> after(() -> m.putAll(Map.of(a, b)), ""))
        .add("putIfAbsent", Map::putIfAbsent)
        .add("remove", (m, a, b) -> all(m.remove(a), m.remove(b, b * 7 % 10)))
        .add("replace", (m, a, b) -> all(m.replace(a, b), m.replace(b, b * 7 % 10, a)))
        .add("merge", (m, a, b) -> m.merge(a, b, (x, y) -> y < 3 ? null : x + y))
        .add("compute", (m, a, b) -> m.compute(a, (k, v) -> b < 3 ? null : v == null ? 1 : v + 1))
        .add("computeIfAbsent", (m, a, b) -> m.computeIfAbsent(a, k -> b < 3 ? null : b))
        .add("computeIfPresent", (m, a, b) -> m.computeIfPresent(a, (k, v) -> b < 3 ? null : v + b))
        .add("replaceAll", (m, a, b) -> after(() -> m.replaceAll((k, v) -> k + v), ""))
        .add(
            "setValue",
            (m, a, b) ->
                after(() -> m.entrySet().forEach(entry -> entry.setValue(entry.getKey() + a)), ""))
        .add(
            "removeByViews",
            (m, a, b) ->
                all(
                    m.keySet().remove(a),
                    m.values().removeIf(v -> v == b),
                    m.entrySet().removeIf(entry -> entry.getKey() == b)))
        .add("retainAll", (m, a, b) -> m.keySet().retainAll(List.of(a, b, 2, 4, 6)))
        .add("iterator", (m, a, b) -> CollectionProbes.removeWhile(m.keySet().iterator(), a))
        .add("clear", (m, a, b) -> after(m::clear, m).put(5, 5));
  }

  private static Operations<NavigableMap<Integer, Integer>> sortedMaps() {
    return new Operations<NavigableMap<Integer, Integer>>()
        .addAll(maps())
        .add(
            "near",
            (m, a, b) -> all(m.floorKey(a), m.ceilingEntry(a), m.lowerEntry(a), m.higherKey(a)))
        .add(
            "ends",
            (m, a, b) ->
                all(attempt(m::firstKey), m.lastEntry(), m.pollFirstEntry(), m.pollLastEntry()))
        .add(
            "parts",
            (m, a, b) ->
                all(
                    attempt(() -> m.headMap(a)),
                    attempt(() -> m.tailMap(a, false).size()),
                    attempt(() -> m.subMap(a, b))))
        .add(
            "copy",
            (m, a, b) ->
                all(new TreeMap<>(m), m.descendingKeySet(), m.navigableKeySet(), m.values()));
  }

  private static void enums(Probes p) {
    Digit[] digits = Digit.values();
    new Operations<EnumSet<Digit>>()
        .add(
            "add",
            (s, a, b) ->
                all(
                    s.add(digits[a + 1]),
                    s.remove(digits[b + 1]),
                    s.contains(digits[a + 1]),
                    s.size()))
        .add("range", (s, a, b) -> s.addAll(EnumSet.range(digits[a + 1], digits[b + 1])))
        .add(
            "bulk",
            (s, a, b) ->
                all(
                    s.containsAll(EnumSet.of(digits[a + 1])),
                    s.removeAll(EnumSet.of(digits[a + 1])),
                    s.retainAll(EnumSet.complementOf(EnumSet.of(digits[b + 1])))))
        .add("removeIf", (s, a, b) -> s.removeIf(each -> each.ordinal() % 3 == a % 3))
        .add(
            "copy",
            (s, a, b) ->
                all(
                    EnumSet.complementOf(s),
                    s.equals(new HashSet<>(s)),
                    s.equals(s.clone()),
                    s.hashCode() == new HashSet<>(s).hashCode(),
                    EnumSet.copyOf(List.copyOf(s))))
        .probe(
            p,
            "EnumSet",
            all -> {
              EnumSet<Digit> set = EnumSet.noneOf(Digit.class);
              all.forEach(each -> set.add(digits[each]));
              return set;
            },
            String::valueOf);
    new Operations<EnumMap<Digit, Integer>>()
        .add(
            "put",
            (m, a, b) ->
                all(
                    m.put(digits[a + 1], b),
                    m.remove(digits[b + 1]),
                    m.merge(digits[a + 1], 1, Integer::sum),
                    m.size()))
        .add(
            "views",
            (m, a, b) ->
                all(
                    m.keySet().remove(digits[a + 1]),
                    m.values().removeIf(v -> v == b),
                    m.containsValue(a),
                    m.size()))
        .add(
            "copy",
            (m, a, b) ->
                all(
                    new EnumMap<>(m),
                    m.clone().put(digits[0], a),
                    m.equals(new HashMap<>(m)),
                    m.hashCode() == new HashMap<>(m).hashCode(),
                    List.copyOf(m.entrySet())))
        .probe(
            p,
            "EnumMap",
            all -> {
              EnumMap<Digit, Integer> map = new EnumMap<>(Digit.class);
              all.forEach(each -> map.put(digits[each], each));
              return map;
            },
            String::valueOf);
  }

  private static Operations<BitSet> bits() {
    return new Operations<BitSet>()
        .add("set", (s, a, b) -> after(() -> s.set(place(a)), ""))
        .add("clear", (s, a, b) -> after(() -> s.clear(place(a)), ""))
        .add("flip", (s, a, b) -> after(() -> s.flip(place(a)), ""))
        .add("get", (s, a, b) -> all(s.isEmpty(), s.get(place(a))))
        .add("setRange", (s, a, b) -> after(() -> s.set(place(a), place(b)), ""))
        .add("clearRange", (s, a, b) -> after(() -> s.clear(place(a), place(b)), ""))
        .add("flipRange", (s, a, b) -> after(() -> s.flip(place(a), place(b)), ""))
        .add("getRange", (s, a, b) -> s.get(place(a), place(b)))
        .add("next", (s, a, b) -> all(s.nextSetBit(place(a)), s.nextClearBit(place(a))))
        .add("previous", (s, a, b) -> all(s.previousSetBit(place(a)), s.previousClearBit(place(a))))
        .add("and", (s, a, b) -> after(() -> s.and(other(a, b)), ""))
        .add("or", (s, a, b) -> after(() -> s.or(other(a, b)), ""))
        .add("xor", (s, a, b) -> after(() -> s.xor(other(a, b)), ""))
        .add("andNot", (s, a, b) -> after(() -> s.andNot(other(a, b)), ""))
        .add(
            "equals",
            (s, a, b) ->
                all(
                    s.intersects(other(a, b)),
                    s.equals(s.clone()),
                    s.equals(other(a, b)),
                    s.hashCode()))
        .add(
            "arrays",
            (s, a, b) ->
                all(
                    s.toLongArray(),
                    s.toByteArray(),
                    BitSet.valueOf(s.toLongArray()),
                    BitSet.valueOf(s.toByteArray()),
                    s.stream().toArray()));
  }

  private static BitSet other(int a, int b) {
    BitSet bits = new BitSet();
    IntStream.of(a, b).filter(each -> each >= 0).forEach(each -> bits.set(place(each)));
    return bits;
  }

  /** Spreads the numbers from -1 to 9 over the edges of words. */
  private static int place(int number) {
    return new int[] {-1, 0, 1, 31, 32, 33, 63, 64, 95, 128, 130}[number + 1];
  }
}
