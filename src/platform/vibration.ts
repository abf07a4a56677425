// Firefox on Android defines `navigator.vibrate` and returns true from it, but never vibrates.
export const isVibrationSupported = 'vibrate' in navigator && !/Firefox/.test(navigator.userAgent);

export const vibrateDevice = () => isVibrationSupported && navigator.vibrate(15);
