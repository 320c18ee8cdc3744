<?xml version="1.0" encoding="UTF-8"?>
<!-- Stands in for the starter's own POM, to put its code through -Xlint, Error Prone and NullAway. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.movewright</groupId>
    <artifactId>movewright-parent</artifactId>
    <version>2.0.0</version>
    <relativePath/>
  </parent>

  <artifactId>starter-checks</artifactId>

  <dependencies>
    <dependency>
      <groupId>io.github.movewright</groupId>
      <artifactId>movewright-player</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
