import { catalogue } from "@romp/shared/words/catalogue";

/** The usual reasons why a phone cannot reach the big screen's server. */
export const noPhonesWords = catalogue("noPhones", {
  title: "Phone won't open the link?",
  close: "Hide",
  wifi: "Same Wi-Fi",
  wifiAdvice: "Put the phone on the same Wi-Fi as the computer that runs Romp.",
  guest: "Guest Wi-Fi",
  guestAdvice: "Guest, hotel and school networks keep devices apart. Try a phone's hotspot.",
  firewall: "Firewall",
  firewallAdvice: "On the computer, let “node” accept connections.",
  vpn: "VPN",
  vpnAdvice: "Turn it off for now, on the phone and on the computer.",
  address: "Another address",
  addressAdvice: "The computer has several. Choose the next under the code, and scan again.",
  offline: "No network",
  offlineAdvice: "This link works only on the computer itself. Connect it to the phones' Wi-Fi.",
  internet: "Internet",
  internetAdvice: "Check that the phone opens other websites, or try mobile data.",
  doctor: "Still stuck? Run {command} on the computer.",
});
