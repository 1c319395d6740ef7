export default ["chrome 70", "safari 13", "ios_saf 13"];
