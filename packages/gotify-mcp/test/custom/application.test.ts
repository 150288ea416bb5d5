import { expect, test } from "vitest";
import { pickApplication } from "../../src/custom/messages/application.ts";

const NAMES = ["Home Assistant", "Backup", "backup-db", "Café door", "web-10", "web-20", "2024"];
const applications = NAMES.map((name, index) => ({ id: index + 1, name }));

test.each([
  ["homeassistant", "Home Assistant"],
  ["assistant", "Home Assistant"],
  [" BACKUP ", "Backup"],
  ["backups", "Backup"],
  ["db backup", "backup-db"],
  ["cafe", "Café door"],
  ["web10", "web-10"],
  ["2024", "2024"],
  ["3", "backup-db"],
])("%s means %s", (wanted, name) => {
  expect(NAMES[pickApplication(applications, wanted) - 1]).toBe(name);
});

test.each([
  ["web", /Several.*"web-10", "web-20".*5, 6/],
  ["web-1", /No application/],
  ["Bakcup", /Did you mean "Backup"/],
  ["", /No application/],
  ["*", /No application/],
])("%s is not guessed", (wanted, message) => {
  expect(() => pickApplication(applications, wanted)).toThrow(message);
});
