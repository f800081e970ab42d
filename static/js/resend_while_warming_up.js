// While Sharp is getting ready, a form that needed it is sent again until it goes through.

setTimeout(() => document.querySelector("[form=resend]").click(), 3000);
