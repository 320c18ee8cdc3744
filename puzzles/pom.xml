<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.movewright</groupId>
    <artifactId>movewright-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>movewright-puzzles</artifactId>
  <name>Movewright puzzles</name>
  <description>River crossings, a treasure hunt, five in a row, tetromino and Sudoku, built on Movewright.</description>

  <properties>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-ui</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>no-third-party-runtime-dependency</id>
            <phase>validate</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
