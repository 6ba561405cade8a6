// The time at which the machine starts: 1 January 2025, UTC, in milliseconds since 1970.

export const BOOT_TIME = 1_735_689_600_000;
