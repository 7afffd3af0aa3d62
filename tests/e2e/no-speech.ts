/**
 * An environment in which Linux has no voices. With no sound card its speech server hangs, and a quit ends in a kill.
 * The address is no address, so nothing forks to start a server: now and then, Chromium crashes in that fork.
 */
export const WITHOUT_SPEECH = { SPEECHD_ADDRESS: 'none' }
