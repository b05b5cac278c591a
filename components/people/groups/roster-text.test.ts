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

test("a long name loses its last words", () => {
  expect(readRosterText("María del Carmen Rodríguez Fernández").names).toEqual([
    "María del Carmen",
  ]);
});
