import { expect, test } from "vitest";
import { readRosterText } from "./roster-text";

const CLASS = ["Amir Khan", "Bea Ó Súilleabháin", "Cal O'Neil"];

test.each(
  Object.entries({
    plain: CLASS.join("\n"),
    "blank lines, spaces and Windows' line ends": `\ufeff\r\n  Amir\u00a0 Khan \r\n\r\n${CLASS[1].normalize("NFD")}\r\nCal O'Neil\r\n`,
    numbered: CLASS.map((name, place) => `${place + 1}. ${name}`).join("\n"),
    "numbered in Arabic digits, under a title": `Friday club\n${CLASS.map((name, place) => `${"١٢٣"[place]}) ${name}`).join("\n")}`,
    "bullets after a greeting": `Here they are:\n${CLASS.map((name) => `• ${name}`).join("\n")}`,
    "a heading": `Class 5B\nName\n${CLASS.join("\n")}`,
    "columns with a heading":
      "No.\tHouse\tFirst name\tSurname\n1\tRed\tAmir\tKhan\n2\tBlue\tBea\tÓ Súilleabháin\n3\tRed\tCal\tO'Neil",
    "a report's title rows": `Spring term\nExported today\nID,Name\n${CLASS.map((name) => `7,${name}`).join("\n")}`,
    "a whole email": `Hi Jo,\nHere they are\n${CLASS.map((name) => `- ${name}`).join("\n")}\nThanks,\nSue`,
    "a sentence": `${CLASS[0]}, ${CLASS[1]} and ${CLASS[2]}`,
    "one row of a sheet": CLASS.join("\t"),
    "ids and a longer heading": `ID\tLegal Name\tForm\n${CLASS.map((name) => `S1001\t${name}\t5B`).join("\n")}`,
    "a column that repeats itself": CLASS.map(
      (name, place) => `${name}\t${place === 1 ? "Female" : "Male"}`,
    ).join("\n"),
    subheadings: `Boys\n${CLASS[0]}\nGirls:\n${CLASS[1]}\n${CLASS[2]}\nTotal: 3`,
    "columns without one": "1\tAmir\tKhan\t5B\n2\tBea\tÓ Súilleabháin\t5B\n3\tCal\tO'Neil\t5B",
    "a name, a class and an address": CLASS.map((name) => `${name}\t5B\tpupil@example.org`).join(
      "\n",
    ),
    "a German CSV": 'Vorname;Nachname\n"Amir";"Khan"\nBea;Ó Súilleabháin\nCal;O\'Neil',
    "one line": CLASS.join(", "),
    "an email's recipients":
      '"Amir Khan" <a@example.org>; Bea Ó Súilleabháin <b@example.org>;\nCal O\'Neil <c@example.org>',
    "a stray quotation mark": `"${CLASS.join("\n")}`,
  }),
)("%s gives the same names", (_, text) => {
  expect(readRosterText(text).names).toEqual(CLASS);
});

test("any script is read, and what is left out is shown", () => {
  expect(readRosterText("姓名\n1、王小明\n2、李华\n3、123")).toEqual({
    names: ["王小明", "李华"],
    leftOut: ["姓名", "3、123"],
    layout: null,
  });
  expect(readRosterText("ليلى، عمر، نور").names).toEqual(["ليلى", "عمر", "نور"]);
  expect(readRosterText("Фамилия\tИмя\nИванов\tПётр").names).toEqual(["Иванов Пётр"]);
});

test("two of one name are told apart, also from those already in the group", () => {
  expect(readRosterText("Sam\nsam\nSam\nAda", ["ADA"]).names).toEqual([
    "Sam",
    "sam 2",
    "Sam 3",
    "Ada 2",
  ]);
});

test("a long name keeps its first and last words", () => {
  expect(readRosterText("María del Carmen Rodríguez Fernández").names).toEqual(["María Fernández"]);
});

test("no name is dropped unseen, no note joins a name, and the leader can overrule the guess", () => {
  expect(readRosterText("Amir, Bea, Cal\nDina, Eli, Fay").names).toHaveLength(6);
  expect(readRosterText("张三 李四 王五").names).toHaveLength(3);
  expect(readRosterText("Khan, Amir <a@example.org>; Lopez, Bea <b@example.org>").names).toEqual([
    "Khan Amir",
    "Lopez Bea",
  ]);
  expect(readRosterText("Amir\tnut allergy\nBea\t\nCal\tSEN")).toEqual({
    names: ["Amir", "Bea", "Cal"],
    leftOut: ["nut allergy", "SEN"],
    layout: "first",
  });
  expect(readRosterText("Amir\tBea\nCal\tDina", [], "each").names).toHaveLength(4);
});
