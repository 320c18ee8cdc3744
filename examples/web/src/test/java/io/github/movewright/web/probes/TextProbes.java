package io.github.movewright.web.probes;

import static io.github.movewright.web.probes.Probes.after;
import static io.github.movewright.web.probes.Probes.all;
import static io.github.movewright.web.probes.Probes.attempt;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** Strings, their builders and characters. */
final class TextProbes {
  private static final List<String> PARTS =
      List.of(
          "a",
          "b",
          "A",
          "#",
          ".",
          ",",
          " ",
          "  ",
          "\t",
          "\n",
          "\r\n",
          "\u2003",
          "\u00a0",
          "é",
          "ß",
          "İ",
          "Σ",
          "\uD83D\uDC10",
          "\\",
          "1");
  private static final List<Integer> PLACES = List.of(-1, 0, 1, 2, 5, 99);

  private TextProbes() {}

  static void run(Probes p) {
    List<String> texts =
        p.drawn(
            List.of(
                "",
                " ",
                "\t",
                "#.#",
                "aaa",
                "a\n",
                "\n\na\r\nb\r\r",
                "  a\n   b \n\n  c\n ",
                "ΟΔΟΣ",
                "\\n\\101x\\s\\\n\\0",
                "\uD83D"),
            40,
            () -> p.text(PARTS, 6));
    List<String> few = texts.subList(0, 20);
    List<String> needles = List.of("", "a", "aa", "A", " ", "ß", "σ", "\n");
    p.each(
        "blanks",
        texts,
        t -> all(t.isBlank(), t.trim(), t.strip(), t.stripLeading(), t.stripTrailing()));
    p.each(
        "case",
        texts,
        t ->
            all(
                t.toUpperCase(Locale.ROOT),
                t.toLowerCase(Locale.ROOT),
                t.toUpperCase(),
                t.toLowerCase()));
    p.each("lines", texts, t -> t.lines().toList());
    p.each("stripIndent", texts, String::stripIndent);
    p.each("translateEscapes", texts, String::translateEscapes);
    p.each(
        "characters",
        texts,
        t ->
            all(
                t.chars().toArray(),
                t.codePoints().toArray(),
                t.chars().count(),
                t.codePoints().count(),
                t.toCharArray(),
                t.hashCode(),
                t.transform(String::length),
                t.codePointCount(0, t.length())));
    p.each(
        "bytes",
        texts,
        t ->
            all(
                t.getBytes(UTF_8),
                new String(t.getBytes(UTF_8), UTF_8),
                t.getBytes(StandardCharsets.ISO_8859_1),
                t.getBytes(StandardCharsets.US_ASCII)));
    p.each("reverse", texts, t -> new StringBuilder(t).reverse());
    p.pairs(
        "normalize",
        List.of("", "é１", "e\u0301\uD83D\uDC10"),
        List.of(Normalizer.Form.values()),
        Normalizer::normalize);
    p.pairs("indent", few, List.of(-2, 0, 2), String::indent);
    p.pairs(
        "at",
        few,
        PLACES,
        (t, i) ->
            all(
                attempt(() -> t.charAt(i)),
                attempt(() -> t.codePointAt(i)),
                attempt(() -> t.codePointBefore(i)),
                attempt(() -> t.offsetByCodePoints(0, i)),
                attempt(() -> t.repeat(i).length())));
    p.pairs(
        "substring",
        few,
        PLACES,
        (t, i) ->
            all(
                attempt(() -> t.substring(i)),
                attempt(() -> t.substring(i, i)),
                attempt(() -> t.substring(1, i)),
                attempt(() -> t.subSequence(i, 3))));
    p.pairs(
        "search from",
        few,
        PLACES,
        (t, i) ->
            all(
                t.indexOf('a', i),
                t.lastIndexOf('a', i),
                t.indexOf("a", i),
                t.indexOf("", i),
                t.lastIndexOf("", i),
                t.indexOf(0x1F410, i),
                t.regionMatches(true, i, "AA", 0, 2)));
    p.pairs("startsWith", few, PLACES, (t, i) -> all(t.startsWith("a", i), t.startsWith("", i)));
    p.pairs(
        "search",
        texts,
        needles,
        (t, n) ->
            all(
                t.indexOf(n),
                t.lastIndexOf(n),
                t.contains(n),
                t.startsWith(n),
                t.endsWith(n),
                t.replace(n, "<>"),
                t.replace(n, ""),
                t.concat(n),
                t.contentEquals(new StringBuilder(n))));
    List<String> words = List.of("", "a", "B", "ab", "_", "ς", "Σ", "ı", "I", "\uD83D\uDC10");
    p.pairs(
        "compare",
        words,
        words,
        (a, b) ->
            all(
                a.compareTo(b),
                Integer.signum(a.compareToIgnoreCase(b)),
                a.equalsIgnoreCase(b),
                Integer.signum(CharSequence.compare(a, b)),
                Integer.signum(new StringBuilder(a).compareTo(new StringBuilder(b)))));
    p.of(
        "join",
        () ->
            all(
                String.join(",", "", null, "x"),
                String.join(",", Arrays.asList("", null)),
                String.join(",")));
    p.of(
        "StringJoiner",
        () ->
            all(
                new StringJoiner("-", "<", ">").add("").add(null),
                new StringJoiner("-").setEmptyValue("none"),
                new StringJoiner(",")
                    .add("a")
                    .merge(new StringJoiner("-", "<", ">").add("b").add("c"))
                    .length()));
    p.each("StringTokenizer", texts, t -> Collections.list(new StringTokenizer(t, " ,")));
    p.of(
        "malformed bytes",
        () -> new String(new byte[] {'a', (byte) 0xFF, 'b', (byte) 0xC3}, UTF_8));
    p.of(
        "HexFormat",
        () ->
            all(
                HexFormat.of().toHexDigits('é'),
                HexFormat.fromHexDigit('F'),
                HexFormat.isHexDigit('１')));
    p.each(
        "Base64",
        few,
        t ->
            all(
                Base64.getEncoder().encodeToString(t.getBytes(UTF_8)),
                Base64.getUrlEncoder().withoutPadding().encodeToString(t.getBytes(UTF_8)),
                Base64.getUrlDecoder()
                    .decode(Base64.getUrlEncoder().withoutPadding().encode(t.getBytes(UTF_8)))));
    p.each(
        "Base64 decode",
        List.of("", "QQ", "QQ==", "QUI=", "Q", "Q!==", "QQ=", "QUJD\n", "é"),
        t -> Base64.getDecoder().decode(t));
    p.each(
        "URL coding",
        texts,
        t ->
            all(
                URLEncoder.encode(t, UTF_8),
                URLDecoder.decode(URLEncoder.encode(t, UTF_8), UTF_8)));
    builders(p);
    characters(p);
  }

  private static void builders(Probes p) {
    edit(
        p,
        "insert",
        (b, i, j) -> b.insert(i, "xy").insert(j, 12).insert(i, 'c').insert(i, (Object) null));
    edit(p, "insert part", (b, i, j) -> b.insert(1, "wxyz", i, j));
    edit(
        p,
        "append part",
        (b, i, j) -> b.append("wxyz", i, j).append((String) null).appendCodePoint(0x1F410));
    edit(p, "append array", (b, i, j) -> b.append(new char[] {'x', 'y', 'z'}, i, j).append(b));
    edit(p, "delete", StringBuilder::delete);
    edit(p, "deleteCharAt", (b, i, j) -> b.deleteCharAt(i));
    edit(p, "replace", (b, i, j) -> b.replace(i, j, "xy"));
    edit(p, "setCharAt", (b, i, j) -> after(() -> b.setCharAt(i, 'x'), b));
    edit(p, "charAt", (b, i, j) -> b.charAt(i));
    edit(p, "setLength", (b, i, j) -> after(() -> after(() -> b.setLength(i), b).setLength(j), b));
    edit(p, "substring", StringBuilder::substring);
    edit(
        p,
        "indexOf",
        (b, i, j) ->
            all(
                b.indexOf("a", i),
                b.lastIndexOf("a", i),
                b.indexOf("", i),
                b.lastIndexOf("", i),
                b.indexOf("ba"),
                b.lastIndexOf("ab")));
  }

  private static void edit(Probes p, String name, Operations.Operation<StringBuilder> edit) {
    p.pairs(
        "StringBuilder." + name,
        PLACES,
        PLACES,
        (i, j) -> edit.apply(new StringBuilder("abcba"), i, j));
  }

  private static void characters(Probes p) {
    List<Integer> points = new ArrayList<>(IntStream.range(0, 0x180).boxed().toList());
    "ΣςЖж٣क्ा中あ→─█♞ⅧⒶ①½１Ａ\u2003\u2028\u200d\ufeff\uD83D\uDC10\uD835\uDC00"
        .codePoints()
        .forEach(points::add);
    p.each(
        "getType",
        points,
        c ->
            all(
                Character.getType(c),
                Character.isLetter(c),
                Character.isDigit(c),
                Character.isLetterOrDigit(c),
                Character.isWhitespace(c),
                Character.isSpaceChar(c),
                Character.isISOControl(c)));
    p.each(
        "isAlphabetic",
        points,
        c -> all(Character.isAlphabetic(c), Character.isUpperCase(c), Character.isLowerCase(c)));
    p.each(
        "identifiers",
        points,
        c -> all(Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c)));
    p.each(
        "toUpperCase",
        points,
        c -> all(Character.toUpperCase(c), Character.toLowerCase(c), Character.toTitleCase(c)));
    p.each(
        "digit",
        points,
        c -> all(Character.digit(c, 10), Character.digit(c, 36), Character.forDigit(c, 16)));
    p.each("getNumericValue", points, c -> Character.getNumericValue(c));
    p.each(
        "code point",
        points,
        c -> all(Character.toString(c), Character.charCount(c), Character.isBmpCodePoint(c)));
  }
}
